import type { ClockSettings } from '@turnsmith/client';
import type { StoredClock } from './entry.js';

export const DAY_MS: number = 86_400_000;
/** Whoever takes a seat back has at least this long, or the table's whole time if that is less. */
const GRACE_MS = 30_000;

/** How long a clock waits for someone who has not come to the table, or for rules to be mended. */
export const LONGEST_HOLD_MS: number = 14 * DAY_MS;

/** A time in which no server could store a move. */
export interface Outage {
  readonly beganAt: number;
  readonly endedAt: number;
  /** Until then the clocks wait for people who are not back. */
  readonly returnBy: number;
}

/** Those of `outages`, of which the oldest is first, that ended after `time`. */
export function outagesAfter(outages: readonly Outage[], time: number): readonly Outage[] {
  return outages.slice(outages.findLastIndex(({ endedAt }) => endedAt <= time) + 1);
}

/** How much of the time from `from` until `to` fell into `outages`. */
export function downtimeIn(outages: readonly Outage[], from: number, to: number): number {
  return outagesAfter(outages, from).reduce(
    (sum, one) => sum + Math.max(0, Math.min(one.endedAt, to) - Math.max(one.beganAt, from)),
    0,
  );
}

export function allowanceOf(settings: ClockSettings): number {
  return Math.round('days' in settings ? settings.days * DAY_MS : settings.minutes * 60_000);
}

export function freshClock(settings: ClockSettings): StoredClock {
  return { left: allowanceOf(settings), since: null, turn: null };
}

export function deadlineOf({ left, since }: StoredClock): number {
  return since === null ? Infinity : since + left;
}

function leftAt(clock: StoredClock, now: number): number {
  return Math.max(0, Math.min(clock.left, deadlineOf(clock) - now));
}

export function stop(clock: StoredClock, now: number): StoredClock {
  return { left: leftAt(clock, now), since: null, turn: clock.turn };
}

export function hold(clock: StoredClock, now: number, until: number): StoredClock {
  return { ...stop(clock, now), heldUntil: Math.max(until, clock.heldUntil ?? 0) };
}

/** Holds the clock after `outages`, of which there is at least one, and charges it only for the time outside them. */
export function holdAfter(outages: readonly Outage[], clock: StoredClock, now: number): StoredClock {
  let used = 0;
  let countedTo = clock.since ?? Infinity;
  for (const { beganAt, returnBy } of outages) {
    used += Math.max(0, beganAt - countedTo);
    countedTo = Math.max(countedTo, returnBy);
  }
  used += Math.max(0, now - countedTo);
  const charged = { ...clock, left: Math.max(0, clock.left - used), since: null };
  return hold(charged, now, Math.max(...outages.map(({ returnBy }) => returnBy)));
}

/** The clock at `now`, given the turn for which its person is asked, or `null` if they are not. */
export function advance(
  settings: ClockSettings,
  clock: StoredClock,
  turn: number | null,
  now: number,
): StoredClock {
  const isRunning = clock.since !== null;
  if (clock.heldUntil !== undefined || (isRunning ? turn === clock.turn : turn === null)) return clock;
  if (turn === null) return stop(clock, now);
  const left = leftAt(clock, now);
  // Time is added once for each turn, so that taking a move back earns none.
  if (turn === clock.turn || clock.turn === null) return { left, since: now, turn };
  if ('days' in settings) return { left: allowanceOf(settings), since: now, turn };
  return { left: left + Math.round((settings.incrementSeconds ?? 0) * 1000), since: now, turn };
}

export function withGrace(settings: ClockSettings, clock: StoredClock): StoredClock {
  const grace = 'days' in settings ? allowanceOf(settings) : Math.min(GRACE_MS, allowanceOf(settings));
  return { ...clock, left: Math.max(clock.left, grace) };
}
