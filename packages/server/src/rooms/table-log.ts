import { InputError, messageOf, phrase, type Refusal } from '@turnsmith/core';
import type { Counts } from '../counts.js';
import type { Catalog } from '../hosted-game.js';
import type { Logger } from '../log.js';
import { isRefusal, STORAGE_FAILED, UNCONFIRMED } from '../refusals.js';
import { RuleTimeout, type RuleRunner } from '../rule-runner.js';
import { UnknownCommit, type Append, type TableIndex } from '../storage/backend.js';
import type { Store } from '../storage/store.js';
import type { Uptime } from '../storage/uptime.js';
import { isGameStep, type Change, type Entry } from '../tables/entry.js';
import { Ledger } from '../tables/ledger.js';
import { faultOf, follow, replayLog, type Replayed } from '../tables/replay-log.js';
import { Table } from '../tables/table.js';

export interface LogServices {
  readonly store: Store;
  readonly uptime: Uptime;
  readonly rules: RuleRunner;
  readonly catalog: Catalog;
  readonly logger: Logger;
  readonly counts: Counts;
  /** Lets only a few whole logs be read at a time, so that a crowd which returns at once fills no memory. */
  inTurnToLoad<Result>(load: () => Promise<Result>): Promise<Result>;
}

/** The game threw, or was cut off, while a change was made. */
export class GameFailure extends Error {
  override readonly name: string = 'GameFailure';
}

/** After `'overtaken'`, another process's entry has taken the change's place. */
export type Appended<Prepared> = { readonly prepared: Prepared } | 'overtaken' | Refusal;

const INDEXED = ['dueAt', 'expiresAt', 'changedOn', 'listedUntil'] as const;
const NEED_WHOLE_LOG = new Set<Entry['type']>(['started', 'rewritten', 'deleted', 'migrated']);

function indexOf({ ledger, dueAt }: Table): TableIndex {
  const { created, expiresAt, changedOn, listedUntil = null } = ledger;
  return { game: created.game, dueAt, expiresAt, changedOn, listedUntil };
}

function unlessSame(index: TableIndex, before: TableIndex | null): TableIndex | undefined {
  const isSame = before && INDEXED.every((name) => before[name] === index[name]);
  return isSame ? undefined : index;
}

/** Whether an entry can be added to a table in memory, or calls for the whole log. */
function canFollow({ type, migrated }: Entry): boolean {
  return !NEED_WHOLE_LOG.has(type) && !migrated;
}

/** One table's log, and the `Table` that is its cache. Its calls must not overlap. */
export class TableLog {
  readonly id: string;
  /** As last read or written, or `null` if there is no such table. */
  table: Table | null = null;
  isDeleted = false;
  readonly #services: LogServices;
  /** Whether the database may hold entries that the cache lacks. */
  #isStale = true;
  /** The last ply that another process has announced. */
  #announced = -1;

  constructor(id: string, services: LogServices) {
    this.id = id;
    this.#services = services;
  }

  get isBehind(): boolean {
    return this.#isStale || this.#announced > (this.table?.ledger.ply ?? -1);
  }

  /** Notes that the log has reached `ply`, or without one that it may have grown. */
  suspect(ply?: number): void {
    if (ply === undefined) this.#isStale = true;
    else this.#announced = Math.max(this.#announced, ply);
  }

  /** Throws the cache away, so that the next `catchUp` reads the whole log. */
  forget(): void {
    this.table = null;
    this.#isStale = true;
  }

  /** Reads what is new, and says whether there was any. */
  async catchUp(): Promise<boolean> {
    // Cleared first, so that what is suspected during the read is looked into again.
    this.#isStale = false;
    this.#announced = -1;
    const { table } = this;
    if (table) {
      // The last known entry is read too, since a table that was deleted long ago has left nothing to say so.
      const [last, ...texts] = await this.#read(table.ledger.ply);
      const isSameLog = last !== undefined && (JSON.parse(last) as Entry).at === table.ledger.stamp;
      if (isSameLog && texts.length === 0) return false;
      this.table = null;
      if (isSameLog && (await this.#follow(table, texts))) this.table = table;
    }
    try {
      this.table ??= await this.#services.inTurnToLoad(() => this.#load());
    } catch (error) {
      this.forget();
      throw error;
    }
    return table !== null || this.table !== null || this.isDeleted;
  }

  /**
   * Makes a change durable. `prepare` sees the changed table before that, and may run the game's code. It rejects
   * with a `GameFailure`, or with an `InputError` if the database fails.
   */
  async append<Prepared>(change: Change, prepare: (table: Table) => Prepared): Promise<Appended<Prepared>> {
    const { store, rules, counts } = this.#services;
    const table = change.type === 'created' ? this.#tableFor(new Ledger(change)) : this.table!;
    const make = (): { row: Append; prepared: Prepared } | Refusal => {
      const before = this.table && indexOf(table);
      const entry = table.take(change, Date.now());
      if (isRefusal(entry)) return entry;
      const text = JSON.stringify(entry);
      table.usage.add(entry, text.length);
      const row = {
        table: this.id,
        ply: table.ledger.ply,
        entry: text,
        index: unlessSame(indexOf(table), before),
      };
      return { row, prepared: prepare(table) };
    };
    let made: ReturnType<typeof make>;
    try {
      // Changes that are made together are committed together.
      made = await rules.runWithOthers(make, store.backend.gatherMs);
    } catch (cause) {
      this.forget();
      throw new GameFailure(messageOf(cause), { cause });
    }
    if (isRefusal(made)) return made;

    let isStored = false;
    try {
      isStored = await store.append(made.row);
    } catch (error) {
      throw this.storageError(error);
    } finally {
      // The cache is ahead of the log until the commit, so it is gone if there is none.
      if (!isStored) this.forget();
    }
    if (!isStored) return 'overtaken';
    if (change.type === 'move') counts.movesStored++;
    this.table = table;
    return made;
  }

  /** Notes a fault of the database, and gives what its client is told. */
  storageError(error: unknown): InputError {
    const { uptime, logger, counts } = this.#services;
    this.#isStale = true;
    uptime.noteFailure();
    counts.storageErrors++;
    logger.problem('database', error);
    const { code, message } = error instanceof UnknownCommit ? UNCONFIRMED : STORAGE_FAILED;
    return new InputError(code, message);
  }

  async #read(from: number): Promise<string[]> {
    try {
      return await this.#services.store.read(this.id, from);
    } catch (error) {
      throw this.storageError(error);
    }
  }

  /** Adds another process's entries, or gives false, and then `table` is spoilt. */
  async #follow(table: Table, texts: readonly string[]): Promise<boolean> {
    const entries = texts.map((text) => JSON.parse(text) as Entry);
    if (!entries.every(canFollow)) return false;
    for (const [index, entry] of entries.entries()) {
      table.ledger.add(entry);
      table.usage.add(entry, texts[index]!.length);
    }
    if (!entries.some(isGameStep)) return true;
    if (!table.game || table.migration) return false;
    return follow(table.game, entries, this.#services.rules).catch(() => false);
  }

  async #load(): Promise<Table | null> {
    const { rules, logger, counts } = this.#services;
    const texts = await this.#read(0);
    const entries = texts.map((text) => JSON.parse(text) as Entry);
    const ledger = Ledger.of(entries);
    this.isDeleted = !ledger && entries.length > 0;
    if (!ledger) return null;
    const table = this.#tableFor(ledger);
    entries.forEach((entry, index) => table.usage.add(entry, texts[index]!.length));
    const replay = (): Promise<Replayed> =>
      replayLog(ledger, entries, { game: table.hosted.game, rules, onError: table.onError });
    try {
      const replayed = await replay().catch((error: unknown) =>
        error instanceof RuleTimeout && error.wasStarved ? replay() : Promise.reject(error),
      );
      await rules.run(() => ledger.seats.forEach((_who, seat) => replayed.game.sceneFor(seat)));
      Object.assign(table, replayed);
    } catch (error) {
      table.fault = faultOf(error);
      if (table.fault.code === 'game-failed') counts.ruleFailures++;
      logger.ofTable(this.id, `cannot be played: ${messageOf(error)}`);
    }
    return table;
  }

  #tableFor(ledger: Ledger): Table {
    const { catalog, uptime, logger } = this.#services;
    const { game } = ledger.created;
    const hosted = catalog.get(game);
    if (!hosted)
      throw new InputError('unknown-game', phrase('This server does not host “{game}”.', { game }));
    return new Table(this.id, hosted, ledger, uptime, (error) => logger.problem(`game ${game}`, error));
  }
}
