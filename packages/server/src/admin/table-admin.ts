import type { TableInfo } from '@turnsmith/client';
import { InputError, printable } from '@turnsmith/core';
import { Logger } from '../log.js';
import { openStore, type Store } from '../storage/store.js';
import { stop } from '../tables/clocks.js';
import type { Entry } from '../tables/entry.js';
import { eraseFrom, withoutChat, withoutName, type Erasure } from './erasing.js';
import { addFromOutside, changeTable, deleteTable, readTable, type StoredTable } from './stored-table.js';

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
    await changeTable(this.#store, id, (table) => {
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
    await changeTable(this.#store, id, (table) => deleteTable(this.#store, table));
    await this.#store.backend.dropOldCopies();
    return id;
  }

  /** At one table or at all, with what that person wrote. Gives how many tables held it. */
  eraseName(name: string, idOrStart?: string): Promise<number> {
    return this.#erase(withoutName(printable(name.trim())), idOrStart);
  }

  /** At one table or at all. Gives how many tables had any. */
  eraseChat(idOrStart?: string): Promise<number> {
    return this.#erase(withoutChat, idOrStart);
  }

  close(): Promise<void> {
    return this.#store.close();
  }

  async #erase(erasure: Erasure, idOrStart: string | undefined): Promise<number> {
    const ids = idOrStart === undefined ? this.#store.tables('all') : [await this.#find(idOrStart)];
    let count = 0;
    for await (const id of ids) count += Number(await eraseFrom(this.#store, id, erasure));
    await this.#store.backend.dropOldCopies();
    return count;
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
