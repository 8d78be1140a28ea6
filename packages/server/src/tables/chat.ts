import type { ChatMessage } from '@turnsmith/client';
import { printable } from '@turnsmith/core';
import { NO_SEAT, refusalOf } from '../refusals.js';
import type { Decision } from './decide-seats.js';
import type { Entry, Said, StoredSeat } from './entry.js';
import type { Table } from './table.js';

/** Old messages go a hundred at a time, so that most patches only add one. */
const KEPT = 100;
const BURST = { messages: 5, ms: 10_000 };
const MOST = { byOnePerson: 1000, atOneTable: 5000 };

const TOO_FAST = refusalOf('chat-too-fast', 'You are writing too fast. Wait a few seconds.');
const FULL = refusalOf('chat-full', 'This table’s chat has no room for more of your messages.');

/** What one person has written. */
interface Writer {
  count: number;
  /** Enough of the last ones to know a repeated call. */
  latest: readonly { readonly id: string; readonly at: number }[];
}

/** A table's messages, as its log has them. A writer's name is the seat's, so that it is stored only once. */
export class Chat {
  messages: readonly ChatMessage[] = [];
  /** Of all that were written, erased or not. */
  count = 0;
  /** By key. */
  readonly #writers = new Map<string, Writer>();

  writerOf(key: string): Writer {
    return this.#writers.get(key) ?? { count: 0, latest: [] };
  }

  add({ seat, id, text, at }: Said & Entry, ply: number, { name, key }: StoredSeat): void {
    const { count, latest } = this.writerOf(key!);
    this.#writers.set(key!, { count: count + 1, latest: [...latest.slice(-4 * BURST.messages), { id, at }] });
    this.count++;
    const kept = this.messages.length < 2 * KEPT ? this.messages : this.messages.slice(-KEPT);
    this.messages = [...kept, { id: ply, seat, name, text, at }];
  }

  /** `seatNow` gives -1 for a seat that its person has lost. */
  renumber(seatNow: (seat: number) => number): void {
    this.messages = this.messages.map((message) => {
      const seat = message.seat === null ? -1 : seatNow(message.seat);
      return seat === message.seat ? message : { ...message, seat: seat < 0 ? null : seat };
    });
  }
}

export function decideSay({ ledger }: Table, key: string, id: string, text: string, now: number): Decision {
  const seat = ledger.seatOf(key);
  if (seat === null) return NO_SEAT;
  const { count, latest } = ledger.chat.writerOf(key);
  if (latest.some((message) => message.id === id)) return null;
  if (count >= MOST.byOnePerson || ledger.chat.count >= MOST.atOneTable) return FULL;
  if (now - (latest.at(-BURST.messages)?.at ?? -Infinity) < BURST.ms) return TOO_FAST;
  return { type: 'said', seat, id, text: printable(text.replaceAll(/[\t\n\r\u2028\u2029]+/g, ' ')) };
}

/** The entry without its message. What the server noted along with that stays. */
export function erased({ seat: _seat, id: _id, text: _text, ...rest }: Said & Entry): Entry {
  return { ...rest, type: 'erased' };
}
