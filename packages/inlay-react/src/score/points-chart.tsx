import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { signed } from '../wording.js';
import { Marker, type Series } from './series.js';

const MOST_LABELS = 7;

function stepFor(span: number): number {
  let step = 1;
  for (let index = 0; span / step > MOST_LABELS - 1; index++) step *= [2, 2.5, 2][index % 3]!;
  return step;
}

function pointTicks(points: readonly number[]): number[] {
  const [least, most] = [Math.min(0, ...points), Math.max(1, ...points)];
  const step = stepFor(most - least);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, index) => (first + index) * step);
}

function ChartData({ series }: { readonly series: readonly Series[] }): ReactNode {
  const t = useTranslate();
  return (
    <ul className="tk-unseen" aria-label={t('Points after each round')}>
      {series.map(({ name, look, points }) => (
        <li key={look}>
          {t('{name}: {course}; at the end, {total}.', {
            name,
            course: points.slice(1, -1).join(', '),
            total: points.at(-1)!,
          })}
        </li>
      ))}
    </ul>
  );
}

/** Placed in percentages and not scaled, so that text and markers keep their size on a phone. */
export function PointsChart({ series }: { readonly series: readonly Series[] }): ReactNode {
  const t = useTranslate();
  const end = series[0]!.points.length - 1;
  const ticks = pointTicks(series.flatMap(({ points }) => points));
  const [bottom, top] = [ticks[0]!, ticks.at(-1)!];
  const x = (round: number): number => (100 * round) / end;
  const y = (points: number): number => (100 * (top - points)) / (top - bottom);
  const step = stepFor(end);
  const rounds = Array.from({ length: end - 1 }, (_, index) => index + 1).filter(
    (round) => round % step === 0 && end - round >= step * 0.75,
  );
  const markerStep = Math.ceil(end / 20);

  return (
    <figure className="inlay-chart">
      <figcaption>{t('Points by round')}</figcaption>
      <svg role="img" aria-label={t('Line chart of points by round')}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line x2="100%" y1={`${y(tick)}%`} y2={`${y(tick)}%`} data-zero={tick === 0} />
            <text x="-8" y={`${y(tick)}%`} dy="4" textAnchor="end">
              {signed(tick)}
            </text>
          </g>
        ))}
        {[...rounds, end].map((round) => (
          <text key={round} x={`${x(round)}%`} y="100%" dy="19" textAnchor="middle">
            {round === end ? t('End') : round}
          </text>
        ))}
        {series.toReversed().map(({ look, points }) => (
          <g key={look} className="inlay-series" data-look={look}>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none">
              <polyline
                className="inlay-series-line"
                points={points.map((value, round) => `${x(round)},${y(value)}`).join(' ')}
              />
            </svg>
            {points.map(
              (value, round) =>
                round > 0 &&
                (end - round) % markerStep === 0 && (
                  <Marker key={round} look={look} x={`${x(round)}%`} y={`${y(value)}%`} />
                ),
            )}
          </g>
        ))}
      </svg>
      <ChartData series={series} />
    </figure>
  );
}
