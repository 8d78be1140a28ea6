import { InputError, messageOf } from '@turnsmith/core';
import type { Kysely } from 'kysely';
import type { Logger } from '../log.js';
import {
  UnknownCommit,
  type Append,
  type Backend,
  type Bus,
  type Purpose,
  type TableIndex,
} from './backend.js';
import { GroupCommit } from './group-commit.js';
import { isMigrated, migrate } from './migrations.js';
import { openPostgres } from './postgres.js';
import type { Schema } from './schema.js';
import { openSqlite } from './sqlite.js';

const PAGE_SIZE = 200;
const KEPT_FOR_NOTICES = ['turnsmith_subscriptions', 'turnsmith_notices', 'turnsmith_notices_due'] as const;

/** Which tables to go through. */
export type Selection =
  | 'all'
  | 'not-yet-upgraded'
  | { readonly idStartsWith: string }
  | { readonly expiresBy: number }
  | { readonly changedBefore: number };

/** What else happens to a log as its last entry is added. */
export type Rewrite = { readonly replace: ReadonlyMap<number, string> } | 'delete-the-rest';

function columnsOf({ dueAt, expiresAt, changedOn, listedUntil }: TableIndex): Partial<Schema['tables']> {
  return { due_at: dueAt, expires_at: expiresAt, changed_on: changedOn, listed_until: listedUntil };
}

/** The move logs, on either database. */
export class Store {
  readonly backend: Backend;
  /** `null` if no other server can use the database. */
  readonly bus: Bus | null;
  readonly #db: Kysely<Schema>;
  readonly #commits: GroupCommit<Append, boolean>;

  constructor(backend: Backend) {
    this.backend = backend;
    this.#db = backend.db;
    this.bus = backend.bus;
    this.#commits = new GroupCommit((appends) => backend.append(appends));
  }

  /**
   * Resolves with true once the entry is durable, or with false if its ply is taken. After an `UnknownCommit` it
   * may be stored; after any other rejection it is not. A table must have only one under way.
   */
  append(given: Append): Promise<boolean> {
    const entry = this.backend.storable(given.entry);
    const append = entry === given.entry ? given : { ...given, entry };
    return this.#commits.add(append).catch((error: unknown) => {
      if (error instanceof UnknownCommit) return this.#findOut(append, error);
      throw error;
    });
  }

  /** Adds an entry and changes those before it, in one transaction. Gives false if the entry's ply is taken. */
  rewrite({ table, ply, entry, index }: Required<Append>, rewrite: Rewrite): Promise<boolean> {
    return this.backend.transaction(async (db) => {
      const insert = db
        .insertInto('moves')
        .values({ table_id: table, ply, entry: this.backend.storable(entry) });
      const { numInsertedOrUpdatedRows } = await insert
        .onConflict((taken) => taken.doNothing())
        .executeTakeFirstOrThrow();
      if (!numInsertedOrUpdatedRows) return false;
      await db.updateTable('tables').set(columnsOf(index)).where('id', '=', table).execute();
      if (rewrite === 'delete-the-rest') {
        await db.deleteFrom('moves').where('table_id', '=', table).where('ply', '<', ply).execute();
        for (const name of KEPT_FOR_NOTICES)
          await db.deleteFrom(name).where('table_id', '=', table).execute();
        return true;
      }
      for (const [earlier, text] of rewrite.replace) {
        const update = db.updateTable('moves').set({ entry: this.backend.storable(text) });
        await update.where('table_id', '=', table).where('ply', '=', earlier).execute();
      }
      return true;
    });
  }

  /** The entries from `ply` on. */
  async read(table: string, ply: number): Promise<string[]> {
    const query = this.#db
      .selectFrom('moves')
      .select('entry')
      .where('table_id', '=', table)
      .where('ply', '>=', ply);
    return (await query.orderBy('ply').execute()).map(({ entry }) => entry);
  }

  /** The ids of tables, read a page at a time. */
  async *tables(selection: Selection): AsyncGenerator<string> {
    let query = this.#db.selectFrom('tables').select('id').orderBy('id').limit(PAGE_SIZE);
    if (selection === 'not-yet-upgraded') query = query.where('changed_on', 'is', null);
    else if (selection === 'all') query = query.clearWhere();
    else if ('expiresBy' in selection) query = query.where('expires_at', '<=', selection.expiresBy);
    else if ('changedBefore' in selection) query = query.where('changed_on', '<', selection.changedBefore);
    else query = query.where('id', 'like', `${selection.idStartsWith}%`);
    let page = await query.execute();
    while (page.length > 0) {
      for (const { id } of page) yield id;
      page = await query.where('id', '>', page.at(-1)!.id).execute();
    }
  }

  /** The ids of the tables of `games` that are listed as open. Those whose listing ends soonest, the live ones, come first. */
  async listed(games: readonly string[], now: number, most: number): Promise<string[]> {
    const query = this.#db
      .selectFrom('tables')
      .select('id')
      .where('listed_until', '>', now)
      .where('game', 'in', games);
    return (await query.orderBy('listed_until').limit(most).execute()).map(({ id }) => id);
  }

  /** Without reading its log. */
  async gameAt(table: string): Promise<string | undefined> {
    return (await this.#db.selectFrom('tables').select('game').where('id', '=', table).executeTakeFirst())
      ?.game;
  }

  /** Tables of `games` that are due. No process gets them again before `until`, unless a new entry says so. */
  async claimDue(games: readonly string[], now: number, until: number, most: number): Promise<string[]> {
    const due = this.#db
      .selectFrom('tables')
      .select('id')
      .where('due_at', '<=', now)
      .where('game', 'in', games)
      .orderBy('due_at')
      .limit(most);
    // Looking first spares an idle server a write four times a second.
    if ((await due.execute()).length === 0) return [];
    const unclaimed = this.backend.engine === 'postgres' ? due.forUpdate().skipLocked() : due;
    const claim = this.#db.updateTable('tables').set({ due_at: until }).where('id', 'in', unclaimed);
    return (await claim.returning('id').execute()).map(({ id }) => id);
  }

  /** Says when claimed tables are next due. One whose time a new entry has set meanwhile keeps that. */
  async release(dueTimes: ReadonlyMap<string, number | null>, claimedUntil: number): Promise<void> {
    if (dueTimes.size === 0) return;
    await this.backend.transaction(async (db) => {
      for (const table of [...dueTimes.keys()].toSorted()) {
        const update = db.updateTable('tables').set({ due_at: dueTimes.get(table) });
        await update.where('id', '=', table).where('due_at', '=', claimedUntil).execute();
      }
    });
  }

  /** Fills in a table's index row from before the upgrade, unless a new entry has. */
  async upgradeIndex(
    table: string,
    { expiresAt, changedOn }: Pick<TableIndex, 'expiresAt' | 'changedOn'>,
  ): Promise<void> {
    await this.backend.transaction((db) => {
      const update = db.updateTable('tables').set({ expires_at: expiresAt, changed_on: changedOn });
      return update.where('id', '=', table).where('changed_on', 'is', null).execute();
    });
  }

  /** Removes what is left of a deleted table. */
  async purge(table: string): Promise<void> {
    await this.backend.transaction(async (db) => {
      await db.deleteFrom('moves').where('table_id', '=', table).execute();
      await db.deleteFrom('tables').where('id', '=', table).execute();
    });
  }

  close(): Promise<void> {
    return this.backend.close();
  }

  /** Writing the entry again is safe, since its ply can be taken only once: by it, or by another. */
  async #findOut(append: Append, doubt: UnknownCommit): Promise<boolean> {
    const stored = async (): Promise<string | undefined> => (await this.read(append.table, append.ply))[0];
    let isInDoubt = true;
    try {
      const found = await stored();
      if (found !== undefined) return found === append.entry;
      isInDoubt = doubt.mayYetCommit;
      return (await this.#commits.add(append)) || (await stored()) === append.entry;
    } catch (error) {
      throw isInDoubt ? doubt : error;
    }
  }
}

export function isPostgres(database: string): boolean {
  return /^postgres(ql)?:\/\//i.test(database);
}

/** For messages and logs: a URL without its user, password and query. */
export function nameOfDatabase(database: string): string {
  return database.includes('://') ? database.replace(/\/\/.*@/, '//').replace(/\?.*/, '') : database;
}

/** A migration may take long, so on PostgreSQL it has connections of its own, without a server's time limits. */
async function prepareToServe(backend: Backend, database: string, logger: Logger): Promise<void> {
  // A new database has no list of migrations to read.
  if (await isMigrated(backend).catch(() => false)) return;
  if (backend.engine === 'sqlite') return migrate(backend);
  const unhurried = await openPostgres(database, 'administer', logger);
  await migrate(unhurried).finally(() => unhurried.close());
}

/** Opens a database, migrated if it is to be served, or throws an `InputError` that says why it cannot. */
export async function openStore(
  database: string,
  logger: Logger,
  purpose: Purpose = 'serve',
): Promise<Store> {
  if (!database || (/^[a-z][\w+]+:\/\//i.test(database) && !isPostgres(database)))
    throw new InputError('bad-database', 'A database is the path of a file, or a postgres:// URL.');
  let backend: Backend | undefined;
  try {
    backend = await (isPostgres(database)
      ? openPostgres(database, purpose, logger)
      : openSqlite(database, purpose));
    if (purpose === 'serve') await prepareToServe(backend, database, logger);
    else if (!(await isMigrated(backend)))
      throw new Error(
        'It is of an older version. Start this version’s server on it once, which migrates it.',
      );
    return new Store(backend);
  } catch (error) {
    await backend?.close().catch(() => {});
    if (error instanceof InputError) throw error;
    const cause = messageOf(error instanceof AggregateError ? error.errors[0] : error);
    throw new InputError(
      'bad-database',
      `The database ${nameOfDatabase(database)} cannot be opened: ${cause}`,
    );
  }
}
