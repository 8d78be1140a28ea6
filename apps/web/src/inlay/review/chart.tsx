import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import type { InlayForecast, InlayReview } from 'turnsmith/inlay/bots';
import { stageName, tenths } from './wording.js';
import './chart.css';

const MOST_TICKS = 5;
const MOST_ROUNDS_NAMED = 8;

interface ChartProps {
  readonly review: InlayReview;
  readonly names: readonly string[];
  /** Whose mistakes are marked. */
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

/** Each player's expected final score. It is a slider over the game's turns. */
export function Chart({ review, names, seat, moveCount, onSeek }: ChartProps): ReactNode {
  const { forecasts } = review;
  const last = forecasts.length - 1;
  const indexOf = (count: number): number => forecasts.findLastIndex((each) => each.moveCount <= count);
  const shown = indexOf(moveCount);
  const series = valuesOf(forecasts[shown]!).map((value, look) => ({
    look,
    value,
    name: names[look] ?? 'Opponent',
  }));
  const ticks = ticksFor(forecasts.flatMap(valuesOf));
  const x = (index: number): number => (100 * index) / last;
  const y = (value: number): number => (100 * (ticks.at(-1)! - value)) / (ticks.at(-1)! - ticks[0]!);
  const at = (index: number, look: number): { cx: string; cy: string } => ({
    cx: `${x(index)}%`,
    cy: `${y(valuesOf(forecasts[index]!)[look]!)}%`,
  });
  const rounds = forecasts.flatMap(({ round }, index) =>
    round !== null && round !== forecasts[index - 1]?.round ? { round, index } : [],
  );
  const spacing = Math.ceil(rounds.length / MOST_ROUNDS_NAMED);
  const where = shown === last ? 'Result' : stageName(forecasts[shown]!.round);

  const go = (index: number): void => onSeek(forecasts[Math.max(0, Math.min(last, index))]!.moveCount);
  const point = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = currentTarget.querySelector('svg')!.getBoundingClientRect();
    go(Math.round((last * (clientX - left)) / width));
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
        <h3>Expected final score</h3>
        <p>{where}</p>
      </div>
      <div
        className="review-plot"
        role="slider"
        tabIndex={0}
        aria-label="Position in the game"
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={shown}
        aria-valuetext={`${where}: ${series.map(({ name, value }) => `${name} ${tenths(value)}`).join(', ')}`}
        onPointerDown={(event) => event.pointerType !== 'touch' && point(event)}
        onPointerMove={(event) => event.buttons === 1 && point(event)}
        onPointerUp={point}
        onKeyDown={onKeyDown}
      >
        <svg aria-hidden="true">
          {ticks.map((tick) => (
            <g key={tick}>
              <line x2="100%" y1={`${y(tick)}%`} y2={`${y(tick)}%`} />
              <text x="-8" y={`${y(tick)}%`} dy="4" textAnchor="end">
                {String(tick).replace('-', '−')}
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
            End
          </text>
          <line className="review-cursor" x1={`${x(shown)}%`} x2={`${x(shown)}%`} y2="100%" />
          {series.toReversed().map(({ look }) => (
            <g key={look} className="review-series" data-look={look} data-own={look === seat}>
              <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                <polyline
                  points={forecasts.map((each, index) => `${x(index)},${y(valuesOf(each)[look]!)}`).join(' ')}
                />
              </svg>
              <circle {...at(shown, look)} r="3.5" />
            </g>
          ))}
          {review.seats[seat]!.costliest.map((turn) => (
            <circle
              key={turn.moveCount}
              className="review-mark"
              {...at(indexOf(turn.moveCount), seat)}
              r="6"
            />
          ))}
        </svg>
      </div>
      <ul className="review-legend" aria-hidden="true">
        {series.map(({ look, name, value }) => (
          <li key={look}>
            <svg className="review-series" data-look={look}>
              <polyline points="0,5 22,5" />
            </svg>
            <span>{name}</span> <strong>{tenths(value)}</strong>
          </li>
        ))}
      </ul>
    </div>
  );
}
