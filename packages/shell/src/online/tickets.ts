import type { MoveStore } from '@turnsmith/client';
import { shallow } from 'zustand/vanilla/shallow';
import type { Memory } from '../settings/memory.js';

/** A seat that this browser holds. */
export interface Ticket {
  readonly table: string;
  readonly token: string;
  /** As last heard, since a draw can change it. Unknown for a private link, until the server has answered. */
  readonly seat?: number;
  /** The game and its people as last heard, for the menu while the server is silent. */
  readonly label?: string;
  /** The rematch for which this browser has had a ticket, so that one which was removed does not come back. */
  readonly rematch?: string;
}

const KEY = 'online:tickets';

export const TABLE_ID: RegExp = /^[\da-f]{24}$/;
export const SEAT_TOKEN: RegExp = /^[\da-f]{48}$/;

function readTicket(stored: unknown): Ticket[] {
  const { table, token, seat, label, rematch } = Object(stored) as Record<keyof Ticket, unknown>;
  if (typeof table !== 'string' || !TABLE_ID.test(table)) return [];
  if (typeof token !== 'string' || !SEAT_TOKEN.test(token)) return [];
  return [
    {
      table,
      token,
      ...(typeof seat === 'number' && { seat }),
      ...(typeof label === 'string' && { label }),
      ...(typeof rematch === 'string' && { rematch }),
    },
  ];
}

/** A rematch keeps its tokens, and one browser may hold two seats of a table. */
export function keyOf({ table, token }: Ticket): string {
  return `${table}:${token}`;
}

/** Where it is remembered how far the seat's person has read the chat. */
export function chatReadKey(ticket: Ticket): string {
  return `online:chat-read:${keyOf(ticket)}`;
}

/** This browser's seats, the latest first. Storage is read for each call, because other tabs write to it too. */
export class Tickets {
  readonly #memory: Memory;

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  /** False where storage is blocked or full, so that a reload would lose the seat. */
  get areStored(): boolean {
    return this.#memory.isStored(KEY);
  }

  all(): Ticket[] {
    const stored = this.#memory.get(KEY);
    return Array.isArray(stored) ? stored.flatMap(readTicket) : [];
  }

  /** The ticket for `seat` if there is one, or else the table's latest. */
  find(table: string, seat?: number): Ticket | undefined {
    const held = this.all().filter((ticket) => ticket.table === table);
    return held.find((ticket) => seat !== undefined && ticket.seat === seat) ?? held[0];
  }

  /** The query string that opens a ticket's seat. */
  linkTo({ table, seat }: Ticket): string {
    const isOneOfSeveral = this.all().filter((ticket) => ticket.table === table).length > 1;
    return `table=${table}${isOneOfSeveral && seat !== undefined ? `&seat=${seat}` : ''}`;
  }

  keep(ticket: Ticket): void {
    const all = this.all();
    const known = all.find((each) => keyOf(each) === keyOf(ticket));
    this.#memory.set(KEY, [{ ...known, ...ticket }, ...all.filter((each) => each !== known)]);
  }

  /** Keeps those that are new, behind the seats that are here already. Returns how many were new. */
  addMissing(tickets: readonly Ticket[]): number {
    const known = this.all();
    const all = new Map(known.map((ticket) => [keyOf(ticket), ticket]));
    for (const ticket of tickets) if (!all.has(keyOf(ticket))) all.set(keyOf(ticket), ticket);
    this.#memory.set(KEY, [...all.values()]);
    return all.size - known.length;
  }

  /** Notes what the server has said of a ticket, which keeps its place. */
  update(ticket: Ticket, news: Omit<Ticket, 'table' | 'token'>): void {
    const all = this.all();
    const index = all.findIndex((each) => keyOf(each) === keyOf(ticket));
    const known = all[index];
    const updated = known && { ...known, ...news };
    if (updated && !shallow(known, updated)) this.#memory.set(KEY, all.with(index, updated));
  }

  /** Where the seat's confirmed moves are kept, until the server has answered and the person has heard of it. */
  movesOf(ticket: Ticket): MoveStore {
    const key = `online:moves:${keyOf(ticket)}`;
    return { get: () => this.#memory.get(key), set: (value) => this.#memory.set(key, value) };
  }

  forget(ticket: Ticket): void {
    this.movesOf(ticket).set(undefined);
    this.#memory.set(chatReadKey(ticket), undefined);
    this.#memory.set(
      KEY,
      this.all().filter((each) => keyOf(each) !== keyOf(ticket)),
    );
  }
}
