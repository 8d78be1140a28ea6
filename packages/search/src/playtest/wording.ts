import type { Interval } from './statistics.js';

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function figure(value: number): string {
  return String(Math.abs(value) < 1 ? Number(value.toPrecision(2)) : Number(value.toFixed(1)));
}

/** `52% (43% to 61%)`. An interval with no width is left out. */
export function withInterval(
  value: number,
  interval: Interval | null,
  show: (value: number) => string,
): string {
  return interval && interval[1] - interval[0] > 1e-9
    ? `${show(value)} (${interval.map(show).join(' to ')})`
    : show(value);
}

export { counted } from '@turnsmith/core';

/** `Seat 1`, or `Team 0+2`. */
export function nameOfSide(seats: readonly number[]): string {
  return `${seats.length > 1 ? 'Team' : 'Seat'} ${seats.join('+')}`;
}
