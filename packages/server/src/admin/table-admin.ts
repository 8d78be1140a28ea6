import type { TableInfo } from '@turnsmith/client';
import { InputError, printable } from '@turnsmith/core';
import { Logger } from '../log.js';
import { openStore, type Store } from '../storage/store.js';
import { stop } from '../tables/clocks.js';
import type { Entry, StoredSeat } from '../tables/entry.js';
import { renameInReason } from '../tables/stop-reasons.js';
import { addFromOutside, deleteTable, readTable, type StoredTable } from './stored-table.js';

/** One table in a host's list. */
export interface ListedTable {
  readonly table: string;
  readonly game: string;
  readonly status: TableInfo['status'];
  /** An open seat has an empty name. */
  readonly seats: readonly string[];
  readonly moves: number;
  readonly changedAt: number;
  /** Why it stopped, or how its rules last failed. */
  readonly problem?: string;
}

const STOPPED_BY_HOST = 'Whoever runs the server has stopped this table.';

function listed({ id, ledger }: StoredTable): ListedTable {
  const { created, status, names, moveCount, changedAt, stopReason, failure } = ledger;
  const problem = stopReason ?? failure?.cause;
  const seats = names.map(({ name }) => name);
  return {
    table: id,
    game: created.game,
    status,
    seats,
    moves: moveCount,
    changedAt,
    ...(problem && { problem }),
  };
}

/** The entries that hold the name, by ply, written anew without it. */
function withoutName(entries: readonly Entry[], name: string): Map<number, string> {
  // A name that was taken already has been given a number.
  const isTheirs = (shown: string): boolean => shown === name || shown.replace(/ \d+$/, '') === name;
  const renamed = new Map<string, string>();
  const erase = (who: StoredSeat | null, seat: number): StoredSeat | null => {
    if (!who || !isTheirs(who.name)) return who;
    renamed.set(who.name, `Player ${seat + 1}`);
    return { ...who, name: renamed.get(who.name)! };
  };
  const erased = (entry: Entry): Entry => {
    if (entry.type === 'created') return { ...entry, seats: entry.seats.map(erase) };
    if (entry.type === 'seated') return { ...entry, who: erase(entry.who, entry.seat) };
    if (entry.type !== 'stopped') return entry;
    return { ...entry, reason: renameInReason(entry.reason, (who) => renamed.get(who) ?? who) };
  };
  const texts = entries.map((entry) => [JSON.stringify(entry), JSON.stringify(erased(entry))] as const);
  return new Map(texts.flatMap(([before, after], ply) => (before === after ? [] : [[ply, after]])));
}

/** What a host can do to the tables of a database, whether or not servers are running on it. */
export class TableAdmin {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  async *list(): AsyncIterable<ListedTable> {
    for await (const id of this.#store.tables('all')) {
      const table = await readTable(this.#store, id);
      if (table) yield listed(table);
    }
  }

  /** Ends a table for good, with its record kept. It takes an id or the start of one, and gives the whole. */
  async stop(idOrStart: string, reason: string = STOPPED_BY_HOST): Promise<string> {
    const id = await this.#find(idOrStart);
    await this.#change(id, (table) => {
      const { status, clocks } = table.ledger;
      if (status === 'over' || status === 'stopped')
        throw new InputError('not-playing', `Table ${id} is ${status} already.`);
      const at = Date.now();
      const entry: Entry = {
        type: 'stopped',
        reason: printable(reason),
        at,
        clocks: clocks?.map((clock) => stop(clock, at)),
      };
      return addFromOutside(this.#store, table, entry, { replace: new Map() });
    });
    return id;
  }

  async delete(idOrStart: string): Promise<string> {
    const id = await this.#find(idOrStart);
    await this.#change(id, (table) => deleteTable(this.#store, table));
    await this.#store.backend.dropOldCopies();
    return id;
  }

  /** Puts "Player 2" and the like in its place, at one table or at all. Gives how many tables held it. */
  async eraseName(name: string, idOrStart?: string): Promise<number> {
    const ids = idOrStart === undefined ? this.#store.tables('all') : [await this.#find(idOrStart)];
    let count = 0;
    for await (const id of ids) {
      await this.#change(id, async (table) => {
        const replace = withoutName(table.entries, printable(name.trim()));
        if (replace.size === 0) return true;
        const isStored = await addFromOutside(
          this.#store,
          table,
          { type: 'rewritten', at: Date.now() },
          { replace },
        );
        count += Number(isStored);
        return isStored;
      });
    }
    await this.#store.backend.dropOldCopies();
    return count;
  }

  close(): Promise<void> {
    return this.#store.close();
  }

  /** `write` gives false if a move got in first, and is then tried again. */
  async #change(id: string, write: (table: StoredTable) => Promise<boolean>): Promise<void> {
    for (;;) {
      const table = await readTable(this.#store, id);
      if (!table || (await write(table))) return;
    }
  }

  async #find(idOrStart: string): Promise<string> {
    const start = idOrStart.trim().toLowerCase();
    if (!/^[\da-f]{4,24}$/.test(start))
      throw new InputError(
        'no-table',
        `“${idOrStart}” is no table’s id. Give at least its first four hex digits.`,
      );
    const found: string[] = [];
    for await (const id of this.#store.tables({ idStartsWith: start }))
      if (await readTable(this.#store, id)) found.push(id);
    if (found.length === 1) return found[0]!;
    const problem = found.length === 0 ? 'No table’s id starts' : `The ids of ${found.length} tables start`;
    throw new InputError('no-table', `${problem} with ${start}.`);
  }
}

/** Throws an `InputError` if the database does not exist, or cannot be opened. */
export async function openTableAdmin(database: string): Promise<TableAdmin> {
  return new TableAdmin(await openStore(database, new Logger(() => {}), 'administer'));
}
