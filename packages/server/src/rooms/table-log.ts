import { InputError, type Refusal } from '@turnsmith/core';
import type { Catalog } from '../hosted-game.js';
import type { Logger } from '../log.js';
import { isRefusal, NO_TABLE, STORAGE_FAILED } from '../refusals.js';
import type { Store } from '../storage/store.js';
import type { Change, Created, Entry } from '../tables/entry.js';
import { Table } from '../tables/table.js';

export interface Storage {
  readonly store: Store;
  readonly catalog: Catalog;
  readonly logger: Logger;
}

/** The game itself threw while a change was made. */
export class GameFailure extends Error {
  override readonly name: string = 'GameFailure';
}

/** One table's log, and the `Table` that is its cache. Its calls must not overlap. */
export class TableLog {
  readonly id: string;
  readonly #storage: Storage;
  #table: Table | null = null;
  /** Whether the database may hold entries that the cache lacks. */
  #isStale = true;
  /** The last ply that another process has announced. */
  #announced = -1;

  constructor(id: string, storage: Storage) {
    this.id = id;
    this.#storage = storage;
  }

  get isBehind(): boolean {
    return this.#isStale || this.#announced > (this.#table?.ledger.ply ?? -1);
  }

  /** As last read or written, or `null` if there is no such table. */
  get table(): Table | null {
    const table = this.#table;
    return table && table.ledger.expiresAt > Date.now() ? table : null;
  }

  /** Notes that the log has reached `ply`, or without one that it may have grown. */
  suspect(ply?: number): void {
    if (ply === undefined) this.#isStale = true;
    else this.#announced = Math.max(this.#announced, ply);
  }

  /** Reads what is new, and says whether there was any. */
  async catchUp(): Promise<boolean> {
    // Cleared first, so that what is suspected during the read is looked into again.
    this.#isStale = false;
    this.#announced = -1;
    const from = (this.#table?.ledger.ply ?? -1) + 1;
    const texts = await this.#reach(() => this.#storage.store.read(this.id, from));
    if (texts.length === 0) return false;
    try {
      const entries = texts.map((text) => JSON.parse(text) as Entry);
      const table = this.#table ?? this.#tableFor(entries[0] as Created);
      table.replay(entries);
      entries.forEach((entry, index) => table.usage.add(entry, texts[index]!.length));
      this.#table = table;
    } catch (error) {
      this.#forget();
      throw error;
    }
    return true;
  }

  /** Makes a change durable. After `'overtaken'`, another process's entry has taken its place. */
  async append(change: Change): Promise<'stored' | 'overtaken' | Refusal> {
    if (this.#table && change.type === 'created') return NO_TABLE;
    const table = this.#table ?? this.#tableFor(change as Created);
    const { ledger } = table;
    const before = this.#table && { dueAt: table.dueAt, expiresAt: ledger.expiresAt };
    const entry = this.#take(table, change);
    if (isRefusal(entry)) return entry;
    const { dueAt } = table;
    const { expiresAt, ply, created } = ledger;
    const isIndexed = before?.dueAt === dueAt && before.expiresAt === expiresAt;
    const index = isIndexed ? undefined : { game: created.game, dueAt, expiresAt };
    const text = JSON.stringify(entry);
    // The cache is ahead of the log until the commit, so it is gone if there is none.
    this.#table = null;
    const isStored = await this.#reach(() =>
      this.#storage.store.append({ table: this.id, ply, entry: text, index }),
    );
    if (!isStored) {
      this.#forget();
      return 'overtaken';
    }
    table.usage.add(entry, text.length);
    this.#table = table;
    return 'stored';
  }

  #take(table: Table, change: Change): Entry | Refusal {
    try {
      return table.take(change, Date.now());
    } catch (cause) {
      this.#forget();
      throw new GameFailure('The game threw.', { cause });
    }
  }

  #tableFor(created: Created): Table {
    const { catalog, logger } = this.#storage;
    const hosted = catalog.get(created.game);
    if (!hosted) throw new InputError('unknown-game', `This server does not host “${created.game}”.`);
    return new Table(this.id, hosted, created, (error) => logger.problem(`game ${created.game}`, error));
  }

  #forget(): void {
    this.#table = null;
    this.#isStale = true;
  }

  async #reach<Result>(query: () => Promise<Result>): Promise<Result> {
    try {
      return await query();
    } catch (error) {
      this.#isStale = true;
      this.#storage.logger.problem('database', error);
      throw new InputError(STORAGE_FAILED.code, STORAGE_FAILED.message);
    }
  }
}
