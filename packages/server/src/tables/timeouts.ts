import type { GameRequest } from '@turnsmith/core';
import { DAY_MS, deadlineOf, hold, holdAfter, LONGEST_HOLD_MS, outagesAfter, type Outage } from './clocks.js';
import type { StoredTimeout } from './entry.js';

/** Keeps a game that times every seat out from taking all of a server's time. */
const SHORTEST_MS = 100;
const LONGEST_MS = 365 * DAY_MS;

/** A request stays the same one for as long as this does, and its seat makes no move. */
function nameOf({ timeout, ...request }: GameRequest): string {
  return JSON.stringify([request.kind, request.kind === 'action' && request.mode, timeout!.seconds]);
}

/** When the timeout's move is due. */
export function expiryOf(timeout: StoredTimeout): number {
  return timeout.isClosed ? Infinity : deadlineOf(timeout);
}

/** The step that has led to a position. */
export interface LastStep {
  readonly type: 'move' | 'undo' | 'redo';
  readonly seat: number;
}

/** The timeouts once `requests` are the open ones. Those that have not changed keep their identity. */
export function timeoutsFor(
  requests: readonly GameRequest[],
  before: readonly StoredTimeout[],
  now: number,
  step?: LastStep,
): StoredTimeout[] {
  const open = requests.flatMap((request): StoredTimeout[] => {
    if (!request.timeout) return [];
    const { seat, turn } = request;
    const name = nameOf(request);
    const known = before.find((one) => one.seat === seat && one.turn === turn && one.request === name);
    const isOwnStep = step?.seat === seat;
    // Taking an answer back earns no time.
    if (known && isOwnStep && step.type === 'undo') return [{ ...known, isClosed: undefined }];
    if (known && !known.isClosed && !isOwnStep) return [known];
    const left = Math.min(LONGEST_MS, Math.max(SHORTEST_MS, Math.round(request.timeout.seconds * 1000)));
    return [{ seat, turn, request: name, left, since: now, asOf: now }];
  });
  const closed = before
    .filter(({ seat }) => !open.some((one) => one.seat === seat))
    .filter(({ turn }) => requests.some((request) => request.turn === turn))
    .map((one) => (one.isClosed ? one : { ...one, isClosed: true }));
  return [...open, ...closed];
}

/** For a table at which no one can move until the rules are mended. `stoppedAt` gives when a timeout stopped counting. */
export function holdTimeouts(
  timeouts: readonly StoredTimeout[],
  stoppedAt: (timeout: StoredTimeout) => number,
  now: number,
): StoredTimeout[] {
  return timeouts.map((one) => ({ ...one, ...hold(one, stoppedAt(one), now + LONGEST_HOLD_MS), asOf: now }));
}

/** Gives back the time of outages, as a clock's is, and lets the timeout run on once its seat `isPresent`. */
export function reviewTimeout(
  stored: StoredTimeout,
  outages: readonly Outage[],
  isPresent: boolean,
  now: number,
): StoredTimeout {
  if (stored.isClosed) return stored;
  const missed = outagesAfter(outages, stored.asOf);
  const asOf = Math.max(now, missed.at(-1)?.endedAt ?? 0);
  const timeout = missed.length > 0 ? { ...stored, ...holdAfter(missed, stored, now), asOf } : stored;
  const { heldUntil, ...free } = timeout;
  if (heldUntil === undefined || (heldUntil > now && !isPresent)) return timeout;
  return { ...free, since: now, asOf: Math.max(asOf, timeout.asOf) };
}

export function areSameTimeouts(one: readonly StoredTimeout[], other: readonly StoredTimeout[]): boolean {
  return one.length === other.length && one.every((timeout) => other.includes(timeout));
}
