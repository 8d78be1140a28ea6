// A rematch is a table of its own, at which the seats are kept, and to which the last table points.
import { NO_SEAT, refusalOf } from '../refusals.js';
import { decideClaim, type Decision, type Layout } from './decide-seats.js';
import type { StoredSeat } from './entry.js';
import type { Ledger } from './ledger.js';
import { stoppedBy } from './stop-reasons.js';
import type { Table } from './table.js';

const NOT_OVER = refusalOf('not-over', 'The game is not over yet.');
const STARTED = refusalOf('started', 'The rematch has started already.');
const NO_ROOM = refusalOf('table-full', 'The rematch has no seat left for you.');

/**
 * The same seats, of which each person's but the asker's is kept until they agree. Unless the host has fixed the
 * order, whoever was first is last.
 */
export function layOutRematch({ seats, created, hasStarted }: Ledger, by: number): Layout {
  const again = seats.map((who, seat): StoredSeat | null => {
    if (!who) return null;
    const { name, bot, key } = who;
    return bot === undefined ? { name, key, ...(seat !== by && { invited: true }) } : { name, bot };
  });
  const { clock, allowHints, choices } = created;
  const order = created.order && hasStarted ? 'rotated' : created.order;
  const next = order === 'rotated' ? [...again.slice(1), again[0]!] : again;
  return { seats: next, host: next.indexOf(again[by]!), clock, allowHints, order, choices };
}

/** At the last table. */
export function decideRematch({ ledger, status, setAside }: Table, key: string, next: string): Decision {
  const by = ledger.seatOf(key);
  if (by === null) return NO_SEAT;
  if (status === 'waiting' || status === 'playing' || setAside !== undefined) return NOT_OVER;
  return ledger.rematch ? null : { type: 'rematch', table: next, by };
}

/** Whether a rematch's table was closed before it started. */
export function isCalledOff({ ledger }: Table): boolean {
  return !ledger.hasStarted && ledger.status === 'stopped';
}

/** At the next table. Someone whose seat was freed takes an open one. */
export function decideAgree(next: Table, key: string, name: string): Decision {
  const { ledger } = next;
  return ledger.seatOf(key) === null && !ledger.seats.includes(null)
    ? NO_ROOM
    : decideClaim(next, key, name, undefined);
}

/** At the next table. It closes when its host says no, or the last of the others. */
export function decideDecline({ ledger }: Table, key: string): Decision {
  const seat = ledger.seatOf(key);
  if (seat === null || ledger.status === 'stopped') return null;
  if (ledger.hasStarted) return STARTED;
  const { host } = ledger;
  const { name } = ledger.seats[seat]!;
  if (seat === host) return stoppedBy(name, 'withdrew');
  const hasOthers = ledger.seats.some((who, other) => who?.key && other !== seat && other !== host);
  return hasOthers ? { type: 'seated', seat, who: null } : stoppedBy(name, 'declined');
}

/** At the last table, once the person of `key` has said no to the rematch at `next`. */
export function decideDeclined({ ledger }: Table, key: string, next: string, isOff: boolean): Decision {
  const [seat, { rematch }] = [ledger.seatOf(key), ledger];
  if (rematch?.table !== next) return null;
  if (isOff) return { type: 'rematch-off' };
  return seat === null || rematch.declined?.includes(seat) ? null : { type: 'declined', seat };
}
