// What the people of a table are to be told, worked out from the table alone, so that any process finds the same.
import { PROTOCOL, type ClockSettings, type Notice } from '@turnsmith/client';
import { allowanceOf, deadlineOf } from '../tables/clocks.js';
import { answersNeeded } from '../tables/seat-votes.js';
import type { Table } from '../tables/table.js';

export interface DueNotice {
  /** The hash of the token of whom it is for. */
  readonly key: string;
  readonly kind: Notice['kind'];
  /** Greater for each new occasion of its kind. One whose mark has been reached is old. */
  readonly mark: number;
  /** It is not due before then. */
  readonly from: number;
}

const LONGEST_WARNING_MS = 4 * 3_600_000;

function warningMs(clock: ClockSettings | null): number {
  return Math.min(LONGEST_WARNING_MS, (clock ? allowanceOf(clock) : PROTOCOL.handOverAfterMs) / 6);
}

/** When the seat's clock runs out or, with no clock, when someone else may hand the seat to a bot. */
function endOfTime(table: Table, seat: number): number {
  const { clocks, seats } = table.ledger;
  if (clocks) return deadlineOf(clocks[seat]!);
  const hasCompany = seats.some((_who, other) => other !== seat && !table.isBotsSeat(other));
  return hasCompany ? table.waitingSince + PROTOCOL.handOverAfterMs : Infinity;
}

function* noticesFor(table: Table, seat: number): Iterable<Omit<DueNotice, 'key'>> {
  const { ledger } = table;
  const { rematch } = ledger;
  if (rematch && rematch.by !== seat && !rematch.declined?.includes(seat))
    yield { kind: 'rematch', mark: ledger.rematchesOff, from: 0 };
  if (!table.isPlaying) return;
  const request = ledger.seatRequests.find((open) => open.seat === seat);
  if (request) yield { kind: 'seat-request', mark: request.at, from: 0 };
  const unanswered = ledger.seatRequests.findLast((open) => answersNeeded(ledger, open).includes(seat));
  if (unanswered) yield { kind: 'seat-vote', mark: unanswered.at, from: 0 };
  const turn = table.turnOf(seat);
  if (turn !== null) {
    // A seat can be asked again within one turn. Neither number ever falls.
    const mark = Math.round(turn) + ledger.markOf(seat);
    yield {
      kind: 'deadline',
      mark,
      from: Math.ceil(endOfTime(table, seat) - warningMs(ledger.created.clock)),
    };
    yield { kind: 'turn', mark, from: 0 };
  }
  if (!table.isBotsSeat(seat)) yield { kind: 'start', mark: 0, from: 0 };
}

/** Each person's most urgent comes first. */
export function noticesOf(table: Table): DueNotice[] {
  return table.ledger.seats.flatMap((who, seat) =>
    who?.key ? Array.from(noticesFor(table, seat), (notice) => ({ ...notice, key: who.key! })) : [],
  );
}
