import type { ChatMessage } from '@turnsmith/client';
import type { Entry, Said, StoredSeat } from './entry.js';

/** Old messages go a hundred at a time, so that most patches only add one. */
const KEPT = 100;
/** Enough of a person's last messages to limit their rate, and to know a repeated call. */
const REMEMBERED = 20;

/** What one person has written. */
interface Writer {
  count: number;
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
    this.#writers.set(key!, { count: count + 1, latest: [...latest.slice(-REMEMBERED), { id, at }] });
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

/** The entry without its message. What the server noted along with that stays. */
export function erased({ seat: _seat, id: _id, text: _text, ...rest }: Said & Entry): Entry {
  return { ...rest, type: 'erased' };
}
