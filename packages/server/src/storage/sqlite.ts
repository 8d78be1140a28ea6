import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, messageOf } from '@turnsmith/core';
import { Kysely, SqliteAdapter, SqliteDialect } from 'kysely';
import type Libsql from 'libsql';
import type { Append, Backend, Purpose } from './backend.js';
import type { Schema } from './schema.js';
import { isBusy, SqliteConnection } from './sqlite-connection.js';

/** How long a write waits for a lock that another program holds. */
const PATIENCE_MS: Readonly<Record<Purpose, number>> = { serve: 1500, administer: 20_000 };
const RETRY_MS = 10;

const INSERT_ENTRIES = 'insert into moves (table_id, ply, entry) values';
const UPSERT_INDEX = `
  insert into tables (id, game, due_at, expires_at, changed_on, listed_until) values (?, ?, ?, ?, ?, ?)
  on conflict (id) do update
  set due_at = excluded.due_at, expires_at = excluded.expires_at, changed_on = excluded.changed_on,
    listed_until = excluded.listed_until`;

async function loadDriver(): Promise<typeof Libsql> {
  try {
    return (await import('libsql')).default;
  } catch (error) {
    const cause = messageOf(error).split('\n')[0];
    throw new InputError('no-driver', `The embedded database cannot load on this machine: ${cause}`);
  }
}

/**
 * SQLite cannot tell one process of another's moves, so only one may serve a file. The lock is on a file of its
 * own, which leaves the database open to a backup, and the system frees it when its process dies.
 */
function lock(Database: typeof Libsql, path: string): () => void {
  const holder = new Database(`${realpathSync(path)}-lock`);
  try {
    holder.exec('pragma journal_mode = off; begin exclusive');
  } catch (error) {
    holder.close();
    if (!isBusy(error)) throw error;
    throw new InputError(
      'database-in-use',
      `Another Turnsmith server is using ${path}. Stop it, or name another database. Several servers need PostgreSQL.`,
    );
  }
  return () => {
    holder.exec('rollback');
    holder.close();
  };
}

/** SQLite can change its schema in a transaction, so a crash need not leave half a migration. */
class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new Adapter();
  }
}

/** SQLite's own way to wait for a lock would hold up the whole process. */
async function onceUnlocked<Result>(patienceMs: number, write: () => Promise<Result>): Promise<Result> {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    try {
      return await write();
    } catch (error) {
      if (!isBusy(error) || performance.now() > deadline) throw error;
    }
    await sleep(RETRY_MS);
  }
}

function insertEach(connection: SqliteConnection, appends: readonly Append[]): boolean[] {
  const insert = `${INSERT_ENTRIES} (?, ?, ?) on conflict do nothing`;
  return appends.map(({ table, ply, entry }) => connection.run(insert, [table, ply, entry]) > 0);
}

/** Only a host's command can have taken a ply, so one statement nearly always serves the whole group. */
function insertEntries(connection: SqliteConnection, appends: readonly Append[]): boolean[] {
  const values: unknown[] = [];
  for (const { table, ply, entry } of appends) values.push(table, ply, entry);
  try {
    connection.run(`${INSERT_ENTRIES} ${'(?, ?, ?), '.repeat(appends.length - 1)}(?, ?, ?)`, values);
    return appends.map(() => true);
  } catch (error) {
    if (!/unique constraint/i.test(messageOf(error))) throw error;
    return insertEach(connection, appends);
  }
}

function insert(connection: SqliteConnection, appends: readonly Append[]): boolean[] {
  const won = insertEntries(connection, appends);
  appends.forEach(({ table, index }, at) => {
    if (!index || !won[at]) return;
    const { game, dueAt, expiresAt, changedOn, listedUntil } = index;
    connection.run(UPSERT_INDEX, [table, game, dueAt, expiresAt, changedOn, listedUntil]);
  });
  return won;
}

/** Makes the file if need be, and gives the way to let go of it. */
function claimFile(Database: typeof Libsql, path: string, purpose: Purpose): () => void {
  if (purpose === 'administer' && !existsSync(path))
    throw new InputError('bad-database', `There is no database at ${path}. Name yours with --database.`);
  if (purpose === 'administer' || path === ':memory:') return () => {};
  mkdirSync(dirname(path), { recursive: true });
  // It holds every deal, so only its owner may read it.
  writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  return lock(Database, path);
}

export async function openSqlite(path: string, purpose: Purpose): Promise<Backend> {
  const Database = await loadDriver();
  const unlock = claimFile(Database, path, purpose);
  const patienceMs = PATIENCE_MS[purpose];
  try {
    const database = new Database(path);
    database.exec(
      `pragma busy_timeout = ${patienceMs}; pragma synchronous = full; pragma secure_delete = on`,
    );
    if (purpose === 'serve') database.exec('pragma journal_mode = wal; pragma busy_timeout = 0');
    const connection = new SqliteConnection(database);
    const db = new Kysely<Schema>({ dialect: new Dialect({ database: connection }) });
    // Taking Kysely's one connection keeps this out of the middle of a transaction of its own.
    const append = (appends: readonly Append[]): Promise<boolean[]> =>
      db.connection().execute(async () => connection.write(() => insert(connection, appends)));
    return {
      engine: 'sqlite',
      schema: undefined,
      db,
      bus: null,
      gatherMs: 5,
      append: (appends) => onceUnlocked(patienceMs, () => append(appends)),
      transaction: (work) => onceUnlocked(patienceMs, () => db.transaction().execute(work)),
      storable: (json) => json,
      dropOldCopies: async () => void database.exec('pragma wal_checkpoint(truncate)'),
      close: () => db.destroy().finally(unlock),
    };
  } catch (error) {
    unlock();
    throw error;
  }
}
