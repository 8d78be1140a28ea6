import { InputError, messageOf } from '@turnsmith/core';
import { Migrator, sql, type Kysely, type Migration } from 'kysely';

export interface Schema {
  /** The log, which is the only truth. Its key is the compare-and-set. */
  moves: { table_id: string; ply: number; entry: string };
  /** An index on the log, for finding the tables that need attention. */
  tables: { id: string; game: string; due_at: number | null; expires_at: number };
}

export type Engine = 'sqlite' | 'postgres';

export const MOVES_CHANNEL = 'turnsmith_moves';

/** The notice is part of the insert's transaction, so a process that dies after the commit cannot lose it. */
async function notifyOnInsert(db: Kysely<unknown>): Promise<void> {
  await sql`
    create function turnsmith_announce_move() returns trigger language plpgsql as $$
    begin
      perform pg_notify(${sql.lit(MOVES_CHANNEL)}, new.table_id || ':' || new.ply);
      return null;
    end $$`.execute(db);
  await sql`
    create trigger announce_move after insert on moves
    for each row execute function turnsmith_announce_move()`.execute(db);
}

/** In order. One that has been released is never changed: add the next. */
function migrationsFor(engine: Engine): Record<string, Migration> {
  return {
    '001-tables-and-moves': {
      async up(db: Kysely<unknown>) {
        await db.schema
          .createTable('moves')
          .ifNotExists()
          .addColumn('table_id', 'text', (column) => column.notNull())
          .addColumn('ply', 'integer', (column) => column.notNull())
          .addColumn('entry', 'text', (column) => column.notNull())
          .addPrimaryKeyConstraint('moves_key', ['table_id', 'ply'])
          .execute();
        await db.schema
          .createTable('tables')
          .ifNotExists()
          .addColumn('id', 'text', (column) => column.primaryKey())
          .addColumn('game', 'text', (column) => column.notNull())
          .addColumn('due_at', 'bigint')
          .addColumn('expires_at', 'bigint', (column) => column.notNull())
          .execute();
        const index = (name: string) => db.schema.createIndex(name).ifNotExists().on('tables');
        await index('tables_due').column('due_at').where('due_at', 'is not', null).execute();
        await index('tables_expiry').column('expires_at').execute();
        if (engine === 'postgres') await notifyOnInsert(db);
      },
    },
  };
}

/** On PostgreSQL it runs under an advisory lock, so two processes may start together. */
export async function migrate(db: Kysely<Schema>, engine: Engine): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrationsFor(engine) },
    migrationTableName: 'turnsmith_migrations',
    migrationLockTableName: 'turnsmith_migrations_lock',
  }).migrateToLatest();
  if (!error) return;
  if (!messageOf(error).includes('corrupted migrations')) throw error;
  throw new InputError(
    'newer-database',
    'The database was made by a newer Turnsmith. Update Turnsmith to use it.',
  );
}
