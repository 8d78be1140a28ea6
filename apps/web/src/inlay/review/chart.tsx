import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import type { InlayForecast, InlayReview } from 'turnsmith/inlay/bots';
import { useTranslate } from 'turnsmith/react';
import { decimal, signed, stageName } from './wording.js';
import './chart.css';

const MOST_TICKS = 5;
const MOST_ROUNDS_NAMED = 8;

interface ChartProps {
  readonly review: InlayReview;
  readonly names: readonly string[];
  /** How many moves the game has. A review that is under way has not reached the last. */
  readonly length: number;
  /** Whose lead is drawn. */
  readonly seat: number;
  readonly moveCount: number;
  readonly onSeek: (moveCount: number) => void;
}

function valuesOf({ scores, opponentScore }: InlayForecast): readonly number[] {
  return opponentScore === null ? scores : [...scores, opponentScore];
}

/** Round numbers that enclose the values. */
function ticksFor(values: readonly number[]): number[] {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b), least + 1);
  const rough = Math.max(1, (most - least) / (MOST_TICKS - 1));
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough)!;
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** One player's expected final lead. It is a slider over the game's turns. */
export function Chart({ review, names, length, seat, moveCount, onSeek }: ChartProps): ReactNode {
  const t = useTranslate();
  const { forecasts } = review;
  const last = forecasts.length - 1;
  const indexOf = (count: number): number => forecasts.findLastIndex((each) => each.moveCount <= count);
  const shown = indexOf(moveCount);
  const scores = valuesOf(forecasts[shown]!).map((value, each) => ({
    value,
    name: names[each] ?? t('Opponent'),
  }));
  const leads = forecasts.map((each) => each.leads[seat]!);
  const ticks = ticksFor([0, ...leads]);
  const x = (index: number): number => (100 * forecasts[index]!.moveCount) / Math.max(1, length);
  const y = (value: number): number => (100 * (ticks.at(-1)! - value)) / (ticks.at(-1)! - ticks[0]!);
  const marked = review.turns
    .filter((turn) => turn.seat === seat && turn.strong)
    .concat(review.seats[seat]!.costliest);
  const rounds = forecasts.flatMap(({ round }, index) =>
    round !== null && round !== forecasts[index - 1]?.round ? { round, index } : [],
  );
  const spacing = Math.ceil(rounds.length / MOST_ROUNDS_NAMED);
  const where =
    shown === last && forecasts[last]!.round === null && x(last) === 100
      ? t('Result')
      : stageName(t, forecasts[shown]!.round);

  const go = (index: number): void => onSeek(forecasts[Math.max(0, Math.min(last, index))]!.moveCount);
  const point = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = currentTarget.querySelector('svg')!.getBoundingClientRect();
    const distances = forecasts.map((_, index) => Math.abs(x(index) - (100 * (clientX - left)) / width));
    go(distances.indexOf(Math.min(...distances)));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [back, on] = [shown - 1, shown + 1];
    const target = { ArrowLeft: back, ArrowDown: back, ArrowRight: on, ArrowUp: on, Home: 0, End: last }[
      event.key
    ];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    go(target);
  };

  return (
    <div className="review-chart">
      <div className="review-caption">
        <h3>{t('Expected lead')}</h3>
        <p>
          {where}: <strong dir="ltr">{signed(t, leads[shown]!)}</strong>
        </p>
      </div>
      <div
        className="review-plot"
        dir="ltr"
        role="slider"
        tabIndex={0}
        aria-label={t('Position in the game')}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={shown}
        aria-valuetext={t('{where}: {scores}. Lead {lead}', {
          where,
          scores: scores.map(({ name, value }) => `${name} ${decimal(t, value)}`).join(', '),
          lead: signed(t, leads[shown]!),
        })}
        onPointerDown={(event) => event.pointerType !== 'touch' && point(event)}
        onPointerMove={(event) => event.buttons === 1 && point(event)}
        onPointerUp={point}
        onKeyDown={onKeyDown}
      >
        <svg aria-hidden="true">
          {ticks.map((tick) => (
            <g key={tick}>
              <line data-even={tick === 0} x2="100%" y1={`${y(tick)}%`} y2={`${y(tick)}%`} />
              <text x="-8" y={`${y(tick)}%`} dy="4" textAnchor="end">
                {tick > 0 ? `+${tick}` : String(tick).replace('-', '−')}
              </text>
            </g>
          ))}
          {rounds
            .filter(({ round, index }) => (round - 1) % spacing === 0 && x(index) < 90)
            .map(({ round, index }) => (
              <text key={round} x={`${x(index)}%`} y="100%" dy="17" textAnchor="middle">
                {round}
              </text>
            ))}
          <text x="100%" y="100%" dy="17" textAnchor="middle">
            {t('End')}
          </text>
          <line className="review-cursor" x1={`${x(shown)}%`} x2={`${x(shown)}%`} y2="100%" />
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <polyline points={leads.map((lead, index) => `${x(index)},${y(lead)}`).join(' ')} />
          </svg>
          {marked.map((turn) => {
            const from = indexOf(turn.moveCount);
            const to = Math.min(last, from + 1);
            return (
              <line
                key={turn.moveCount}
                className="review-mark"
                data-strong={turn.strong !== null}
                x1={`${x(from)}%`}
                y1={`${y(leads[from]!)}%`}
                x2={`${x(to)}%`}
                y2={`${y(leads[to]!)}%`}
              />
            );
          })}
          <circle cx={`${x(shown)}%`} cy={`${y(leads[shown]!)}%`} r="4" />
        </svg>
      </div>
      <ul className="review-legend" aria-hidden="true">
        <li className="soft">{t('Expected score')}</li>
        {scores.map(({ name, value }, each) => (
          <li key={each}>
            <span>{name}</span> <strong dir="ltr">{decimal(t, value)}</strong>
          </li>
        ))}
      </ul>
    </div>
  );
}
