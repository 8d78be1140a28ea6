import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, messageOf } from '@turnsmith/core';
import { Kysely, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import type Libsql from 'libsql';
import type { Backend } from './backend.js';
import type { Schema } from './schema.js';

const MAX_PREPARED = 300;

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
    if (!/locked|busy/i.test(messageOf(error))) throw error;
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

/** Kysely prepares each query anew, which costs more than running it. */
function withPreparedStatements(database: Libsql.Database): SqliteDatabase {
  const prepared = new Map<string, SqliteStatement>();
  return {
    prepare(query) {
      if (prepared.size > MAX_PREPARED) prepared.clear();
      if (!prepared.has(query)) prepared.set(query, database.prepare(query) as unknown as SqliteStatement);
      return prepared.get(query)!;
    },
    close() {
      // libsql leaves the file open until its statements are collected, so the log is folded into it here.
      try {
        database.exec('pragma wal_checkpoint(truncate)');
      } finally {
        database.close();
      }
    },
  };
}

export async function openSqlite(path: string): Promise<Backend> {
  const Database = await loadDriver();
  const isFile = path !== ':memory:';
  if (isFile) {
    mkdirSync(dirname(path), { recursive: true });
    // It holds every deal, so only its owner may read it.
    writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  }
  const unlock = isFile ? lock(Database, path) : () => {};
  try {
    const database = new Database(path);
    database.exec('pragma busy_timeout = 200; pragma journal_mode = wal; pragma synchronous = full');
    const db = new Kysely<Schema>({
      dialect: new SqliteDialect({ database: withPreparedStatements(database) }),
    });
    return { engine: 'sqlite', db, bus: null, gatherMs: 5, close: () => db.destroy().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}
