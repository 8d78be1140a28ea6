import type { ClockSettings } from '@turnsmith/client';
import type { StoredClock } from './entry.js';

export const DAY_MS: number = 86_400_000;
/** Whoever takes a seat back has at least this long, or the table's whole time if that is less. */
const GRACE_MS = 30_000;

function allowanceOf(settings: ClockSettings): number {
  return Math.round('days' in settings ? settings.days * DAY_MS : settings.minutes * 60_000);
}

export function freshClock(settings: ClockSettings): StoredClock {
  return { left: allowanceOf(settings), since: null, turn: null };
}

export function deadlineOf({ left, since }: StoredClock): number {
  return since === null ? Infinity : since + left;
}

/** The clock at `now`, given the turn for which its person is asked, or `null` if they are not. */
export function advance(
  settings: ClockSettings,
  clock: StoredClock,
  turn: number | null,
  now: number,
): StoredClock {
  const isRunning = clock.since !== null;
  if (isRunning ? turn === clock.turn : turn === null) return clock;
  const left = isRunning ? Math.max(0, Math.min(clock.left, deadlineOf(clock) - now)) : clock.left;
  if (turn === null) return { ...clock, left, since: null };
  // Time is added once for each turn, so that taking a move back earns none.
  if (turn === clock.turn || clock.turn === null) return { left, since: now, turn };
  if ('days' in settings) return { left: allowanceOf(settings), since: now, turn };
  return { left: left + Math.round((settings.incrementSeconds ?? 0) * 1000), since: now, turn };
}

export function withGrace(settings: ClockSettings, clock: StoredClock): StoredClock {
  const grace = 'days' in settings ? allowanceOf(settings) : Math.min(GRACE_MS, allowanceOf(settings));
  return { ...clock, left: Math.max(clock.left, grace) };
}
