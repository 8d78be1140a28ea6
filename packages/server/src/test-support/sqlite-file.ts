import { Kysely, SqliteDialect, type SqliteDatabase } from 'kysely';
import Database from 'libsql';
import type { Schema } from '../storage/schema.js';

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
