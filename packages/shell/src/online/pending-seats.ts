import type { NewTable } from '@turnsmith/client';
import type { Memory } from '../settings/memory.js';
import { SEAT_TOKEN, TABLE_ID } from './tickets.js';

interface Asked {
  readonly token: string;
  /** When it was last asked for, in milliseconds since 1970. */
  readonly askedAt: number;
}

/** A seat at `table`, or at the rematch that follows it. */
export interface PendingClaim extends Asked {
  readonly kind: 'claim' | 'rematch';
  readonly table: string;
}

/** The host's seat at a new table. Only the server can tell its id, so the whole call is kept. */
export interface PendingTable extends Asked {
  readonly kind: 'create';
  readonly options: NewTable;
  /** What the person had filled in, to tell a second press from a change of mind. */
  readonly form: string;
}

/** A seat whose token was lost, and for which the table's other people are asked. */
export interface PendingRequest extends Asked {
  readonly kind: 'request';
  readonly table: string;
  readonly seat: number;
  /** Unknown until the server has answered. */
  readonly code?: string;
  /** Set once its person has asked to end it, so that its end is not taken for a no. */
  readonly isWithdrawn?: boolean;
}

export type PendingSeat = PendingClaim | PendingTable | PendingRequest;

const KEY = 'online:pending';

function isPendingSeat(stored: unknown): stored is PendingSeat {
  const { kind, token, askedAt, table, options, seat } = Object(stored) as Record<string, unknown>;
  if (typeof token !== 'string' || !SEAT_TOKEN.test(token) || typeof askedAt !== 'number') return false;
  if (kind === 'create') return typeof (Object(options) as Partial<NewTable>).game === 'string';
  if (typeof table !== 'string' || !TABLE_ID.test(table)) return false;
  return kind === 'claim' || kind === 'rematch' || (kind === 'request' && typeof seat === 'number');
}

/** A rematch keeps its tokens, so one token may ask at several tables. */
function keyOf(seat: PendingSeat): string {
  return `${seat.kind}:${seat.kind === 'create' ? '' : seat.table}:${seat.token}`;
}

/** Seats that this browser has asked for without hearing the answer. No page lists them, since they may not exist. */
export class PendingSeats {
  readonly #memory: Memory;

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  all(): PendingSeat[] {
    const stored = this.#memory.get(KEY);
    return Array.isArray(stored) ? stored.filter(isPendingSeat) : [];
  }

  has(seat: PendingSeat): boolean {
    return this.all().some((each) => keyOf(each) === keyOf(seat));
  }

  keep(seat: PendingSeat): void {
    this.#memory.set(KEY, [seat, ...this.#allBut(seat)]);
  }

  forget(seat: PendingSeat): void {
    this.#memory.set(KEY, this.#allBut(seat));
  }

  #allBut(seat: PendingSeat): PendingSeat[] {
    return this.all().filter((each) => keyOf(each) !== keyOf(seat));
  }
}
