import { InputError, messageOf } from '@turnsmith/core';
import type { Kysely } from 'kysely';
import type { Logger } from '../log.js';
import type { Backend, Bus } from './backend.js';
import { GroupCommit } from './group-commit.js';
import { openPostgres } from './postgres.js';
import { migrate, type Schema } from './schema.js';
import { openSqlite } from './sqlite.js';

/** One entry for the end of a table's log. */
export interface Append {
  readonly table: string;
  readonly ply: number;
  readonly entry: string;
  /** Given whenever it differs from what the entry before left. */
  readonly index?: { readonly game: string; readonly dueAt: number | null; readonly expiresAt: number };
}

const SWEEP_SIZE = 200;

/** Gives the tables whose ply was free. */
async function insertEntries(
  db: Kysely<Schema>,
  appends: readonly Append[],
  isShared: boolean,
): Promise<Set<string>> {
  const insert = db
    .insertInto('moves')
    .values(appends.map(({ table, ply, entry }) => ({ table_id: table, ply, entry })));
  // Where no other process writes, a ply is hardly ever taken, and reading the rows back costs more than writing them.
  if (!isShared && (await insert.execute().then(() => true, rethrowUnlessTaken)))
    return new Set(appends.map(({ table }) => table));
  const rows = await insert
    .onConflict((conflict) => conflict.doNothing())
    .returning('table_id')
    .execute();
  return new Set(rows.map(({ table_id }) => table_id));
}

function rethrowUnlessTaken(error: unknown): false {
  if (/unique/i.test(messageOf(error))) return false;
  throw error;
}

async function insertWithIndex(
  db: Kysely<Schema>,
  appends: readonly Append[],
  isShared: boolean,
): Promise<Set<string>> {
  const won = await insertEntries(db, appends, isShared);
  const rows = appends.flatMap(({ table, index }) =>
    index && won.has(table)
      ? [{ id: table, game: index.game, due_at: index.dueAt, expires_at: index.expiresAt }]
      : [],
  );
  if (rows.length === 0) return won;
  await db
    .insertInto('tables')
    .values(rows)
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((row) => ({
        due_at: row.ref('excluded.due_at'),
        expires_at: row.ref('excluded.expires_at'),
      })),
    )
    .execute();
  return won;
}

/** The move logs, with the same queries on either database. */
export class Store {
  /** `null` if no other process can use the database. */
  readonly bus: Bus | null;
  readonly #backend: Backend;
  readonly #db: Kysely<Schema>;
  readonly #commits: GroupCommit<Append, boolean>;

  constructor(backend: Backend) {
    this.#backend = backend;
    this.#db = backend.db;
    this.bus = backend.bus;
    this.#commits = new GroupCommit((appends) => this.#write(appends), backend.gatherMs);
  }

  /**
   * Resolves with true once the entry is durable, or with false if its ply is taken. After a rejection it may be
   * either. A table must have only one under way.
   */
  append(append: Append): Promise<boolean> {
    return this.#commits.add(append);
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
    const unclaimed = this.#backend.engine === 'postgres' ? due.forUpdate().skipLocked() : due;
    const claim = this.#db.updateTable('tables').set({ due_at: until }).where('id', 'in', unclaimed);
    return (await claim.returning('id').execute()).map(({ id }) => id);
  }

  /** Puts off a claimed table, unless a new entry has set its time meanwhile. */
  async postpone(table: string, claimedUntil: number, until: number): Promise<void> {
    const update = this.#db.updateTable('tables').set({ due_at: until });
    await update.where('id', '=', table).where('due_at', '=', claimedUntil).execute();
  }

  /** Deletes some of the tables whose time is up, and gives their number. */
  sweep(now: number): Promise<number> {
    return this.#db.transaction().execute(async (db) => {
      const expired = db.selectFrom('tables').select('id').where('expires_at', '<=', now).limit(SWEEP_SIZE);
      const gone = await db.deleteFrom('tables').where('id', 'in', expired).returning('id').execute();
      const ids = gone.map(({ id }) => id);
      if (ids.length > 0) await db.deleteFrom('moves').where('table_id', 'in', ids).execute();
      return ids.length;
    });
  }

  /** Rejects unless the database answers. */
  async ping(): Promise<void> {
    await this.#db.selectFrom('tables').select('id').limit(1).execute();
  }

  close(): Promise<void> {
    return this.#backend.close();
  }

  async #write(appends: readonly Append[]): Promise<boolean[]> {
    // In one order everywhere, so that two processes cannot wait for each other.
    const sorted = appends.toSorted((one, other) => (one.table < other.table ? -1 : 1));
    const isShared = this.bus !== null;
    const won = appends.some(({ index }) => index)
      ? await this.#db.transaction().execute((db) => insertWithIndex(db, sorted, isShared))
      : await insertEntries(this.#db, sorted, isShared);
    return appends.map(({ table }) => won.has(table));
  }
}

export function isPostgres(database: string): boolean {
  return /^postgres(ql)?:\/\//i.test(database);
}

/** For messages and logs: a URL without its user, password and query. */
export function nameOfDatabase(database: string): string {
  return database.includes('://') ? database.replace(/\/\/.*@/, '//').replace(/\?.*/, '') : database;
}

/** Opens and migrates a database, or throws an `InputError` that says why it cannot. */
export async function openStore(database: string, logger: Logger): Promise<Store> {
  if (!database || (/^[a-z][\w+]+:\/\//i.test(database) && !isPostgres(database)))
    throw new InputError('bad-database', 'A database is the path of a file, or a postgres:// URL.');
  let backend: Backend | undefined;
  try {
    backend = await (isPostgres(database) ? openPostgres(database, logger) : openSqlite(database));
    await migrate(backend.db, backend.engine);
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
