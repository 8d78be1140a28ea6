import { Kysely, SqliteDialect, type SqliteDatabase } from 'kysely';
import Database from 'libsql';
import type { Schema } from '../storage/schema.js';

export type Inspect = <Result>(
  database: string,
  look: (db: Kysely<Schema>) => Promise<Result>,
) => Promise<Result>;

/** Makes a stopped server's database say that it was served until `at`. */
export async function markAlive(inspect: Inspect, database: string, at: number) {
  await inspect(database, (db) => db.updateTable('turnsmith_service').set({ alive_at: at }).execute());
}

/** Looks into a database file beside its server, as a backup tool would. */
export async function inspectSqlite<Result>(path: string, look: (db: Kysely<Schema>) => Promise<Result>) {
  const database = new Database(path, { timeout: 5000 }) as unknown as SqliteDatabase;
  const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database }) });
  try {
    return await look(db);
  } finally {
    await db.destroy();
  }
}
