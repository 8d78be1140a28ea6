import type { Limits } from '../limits.js';
import {
  advance,
  deadlineOf,
  downtimeIn,
  holdAfter,
  LONGEST_HOLD_MS,
  outagesAfter,
  type Outage,
} from './clocks.js';
import { sendAway, stopFor } from './decide-leaving.js';
import type { Change, StoredClock } from './entry.js';
import type { OpenSeatRequest } from './ledger.js';
import { isAgreed } from './seat-votes.js';
import type { Table } from './table.js';
import { areSameTimeouts, expiryOf, reviewTimeout, timeoutsFor } from './timeouts.js';

/** What a table's chores depend on, beside the table. */
export interface Circumstances {
  readonly now: number;
  readonly limits: Limits;
  /** Whether other servers may be using the database. */
  readonly isShared: boolean;
  /** The oldest first. */
  readonly outages: readonly Outage[];
  /** Whether the seat's person has the table open. */
  readonly isPresent: (seat: number) => boolean;
}

/** By then a server that can play the table would have acted on a deadline. */
const OVERDUE_MS = 60_000;

function isSame(one: StoredClock, other: StoredClock): boolean {
  return one.left === other.left && one.since === other.since && one.heldUntil === other.heldUntil;
}

/** Gives back the time of outages, and starts the clocks that have waited for someone who is now here. */
function reviewClocks(table: Table, { now, outages, isPresent }: Circumstances): Change | null {
  const { created, seats, clocks, clocksAsOf } = table.ledger;
  if (!created.clock || !clocks) return null;
  const missed = outagesAfter(outages, clocksAsOf);
  const reviewed = clocks.map((stored, seat) => {
    const clock = missed.length > 0 && seats[seat]!.key ? holdAfter(missed, stored, now) : stored;
    const { heldUntil, ...free } = clock;
    if (heldUntil === undefined) return clock;
    // While the rules fail, being at the table is of no use.
    if (heldUntil > now && (table.failure || !isPresent(seat)))
      return { ...free, heldUntil: Math.min(heldUntil, now + LONGEST_HOLD_MS) };
    return advance(created.clock!, free, table.turnOf(seat), now);
  });
  if (reviewed.every((clock, seat) => isSame(clock, clocks[seat]!))) return null;
  return { type: 'clocks', clocks: reviewed, asOf: Math.max(now, missed.at(-1)?.endedAt ?? 0) };
}

/** The same for timeouts. It also starts those that a change of the rules has added to the position. */
function reviewTimeouts(table: Table, { now, outages, isPresent }: Circumstances): Change | null {
  const stored = table.ledger.timeouts;
  const timeouts = timeoutsFor(table.timedRequests, stored, now).map((timeout) =>
    reviewTimeout(timeout, outages, table.isBotsSeat(timeout.seat) || isPresent(timeout.seat), now),
  );
  return areSameTimeouts(timeouts, stored) ? null : { type: 'timeouts', timeouts };
}

/** For the deadline that passed first. A timeout that came before the end of its seat's clock saves the seat. */
function actOnDeadline(table: Table, now: number): Change | null {
  const { clocks = [], timeouts } = table.ledger;
  const [expired] = timeouts.filter((one) => expiryOf(one) <= now).sort((a, b) => expiryOf(a) - expiryOf(b));
  const late = clocks.findIndex((clock) => deadlineOf(clock) <= (expired ? expiryOf(expired) - 1 : now));
  if (late >= 0) return sendAway(table, late, 'timeout');
  if (!expired) return null;
  const { seat, timeout } = table.requests.find((request) => request.seat === expired.seat)!;
  return { type: 'move', seat, move: timeout!.move };
}

/** Whether the server was down for most of the time that the seat's person had to show up. */
function wasCutShort({ at, readyAt }: OpenSeatRequest, { outages }: Circumstances): boolean {
  return downtimeIn(outages, at, readyAt) > Math.max(0, readyAt - at) / 2;
}

/** Grants a request whose time has come, and drops one whose seat turns out not to be lost. */
function reviewSeatRequests({ ledger }: Table, circumstances: Circumstances): Change | null {
  for (const request of ledger.seatRequests) {
    const { seat, key, code, readyAt } = request;
    if (circumstances.isPresent(seat) || wasCutShort(request, circumstances))
      return { type: 'seat-refused', code };
    if (readyAt <= circumstances.now && isAgreed(ledger, request)) return { type: 'readmitted', seat, key };
  }
  return null;
}

/** No one can move at a table that its server cannot play, so its clocks must stop, and its host be told. */
function noteFault({ ledger, fault }: Table, { now, isShared }: Circumstances): Change | null {
  if (!fault || ledger.status !== 'playing') return null;
  const mayBePlayedElsewhere = isShared && fault.code === 'newer-rules';
  const deadlines = [...(ledger.clocks ?? []).map(deadlineOf), ...ledger.timeouts.map(expiryOf)];
  const mustStop = deadlines.some(
    (deadline) => deadline < (mayBePlayedElsewhere ? now - OVERDUE_MS : Infinity),
  );
  const isNews = !ledger.failure && fault.code === 'game-failed';
  return mustStop || isNews ? { type: 'failed', cause: fault.message } : null;
}

/** What must go into the log before anything else, though no one has asked for it. */
export function decideChore(table: Table, circumstances: Circumstances): Change | null {
  const { ledger, game } = table;
  if (!game) return noteFault(table, circumstances);
  if (ledger.isOver && !ledger.outcome && !table.migration) return { type: 'scored', outcome: game.outcome! };
  if (!table.isPlaying) return null;
  if (table.usage.isFull(circumstances.limits))
    return { type: 'stopped', reason: /* @translate */ 'The game has become longer than the server allows.' };
  const { missedSeat } = table;
  if (missedSeat !== undefined) return stopFor(table, missedSeat, ledger.seats[missedSeat]!.away ?? 'left');
  return (
    reviewSeatRequests(table, circumstances) ??
    reviewClocks(table, circumstances) ??
    reviewTimeouts(table, circumstances) ??
    actOnDeadline(table, circumstances.now)
  );
}
