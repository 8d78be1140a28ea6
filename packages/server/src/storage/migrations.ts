import { InputError, messageOf } from '@turnsmith/core';
import { Migrator, sql, type Kysely, type Migration } from 'kysely';
import type { Backend } from './backend.js';
import type { Engine, Schema } from './schema.js';

const MIGRATIONS_TABLE = 'turnsmith_migrations';

/** The notice is part of the insert's transaction, so a process that dies after the commit cannot lose it. */
async function notifyOnInsert(db: Kysely<Schema>): Promise<void> {
  await sql`
    create function turnsmith_announce_move() returns trigger language plpgsql as $$
    begin
      perform pg_notify('turnsmith_moves', new.table_id || ':' || new.ply);
      return null;
    end $$`.execute(db);
  await sql`
    create trigger announce_move after insert on moves
    for each row execute function turnsmith_announce_move()`.execute(db);
}

async function createLog(db: Kysely<Schema>, engine: Engine): Promise<void> {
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
}

/** The last sign of life that the log has, among the tables at which a clock may be running. */
async function lastEntryTime(db: Kysely<Schema>): Promise<number> {
  const { rows } = await sql<{ entry: string }>`
    select entry from tables join moves on table_id = id
    where due_at is not null and ply = (select max(ply) from moves where table_id = tables.id)`.execute(db);
  const times = rows.map(({ entry }) => (JSON.parse(entry) as { at: number }).at);
  return times.length > 0 ? times.reduce((latest, at) => Math.max(latest, at)) : Date.now();
}

async function addOutagesAndRetention(db: Kysely<Schema>, schema: string | undefined): Promise<void> {
  await db.schema.alterTable('tables').addColumn('changed_on', 'bigint').execute();
  await db.schema.createIndex('tables_changed').on('tables').column('changed_on').execute();
  await db.schema
    .createTable('turnsmith_service')
    .addColumn('alive_at', 'bigint', (column) => column.primaryKey())
    .execute();
  await db
    .insertInto('turnsmith_service')
    .values({ alive_at: await lastEntryTime(db) })
    .execute();
  await db.schema
    .createTable('turnsmith_outages')
    .addColumn('began_at', 'bigint', (column) => column.primaryKey())
    .addColumn('ended_at', 'bigint', (column) => column.notNull())
    .addColumn('return_by', 'bigint', (column) => column.notNull())
    .execute();
  if (schema === undefined) return;
  await sql`
    create or replace function turnsmith_announce_move() returns trigger language plpgsql as $$
    begin
      perform pg_notify(
        'turnsmith_moves_' || left(encode(sha256(convert_to(tg_table_schema, 'UTF8')), 'hex'), 16),
        new.table_id || ':' || new.ply);
      return null;
    end $$`.execute(db);
}

/** In order. One that has been released is never changed: add the next. */
function migrationsFor({ engine, schema }: Backend): Record<string, Migration> {
  return {
    '001-tables-and-moves': { up: (db: Kysely<Schema>) => createLog(db, engine) },
    '002-outages-and-retention': { up: (db: Kysely<Schema>) => addOutagesAndRetention(db, schema) },
  };
}

/** Throws if the database is not one of Turnsmith's, or is of a newer version. */
export async function isMigrated(backend: Backend): Promise<boolean> {
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(MIGRATIONS_TABLE)}`.execute(
    backend.db,
  );
  const known = Object.keys(migrationsFor(backend));
  if (rows.some(({ name }) => !known.includes(name))) throw newerDatabase();
  return rows.length === known.length;
}

/** On PostgreSQL it runs under an advisory lock, so two processes may start together. */
export async function migrate(backend: Backend): Promise<void> {
  const { error } = await new Migrator({
    db: backend.db,
    provider: { getMigrations: async () => migrationsFor(backend) },
    migrationTableSchema: backend.schema,
    migrationTableName: MIGRATIONS_TABLE,
    migrationLockTableName: `${MIGRATIONS_TABLE}_lock`,
  }).migrateToLatest();
  if (error) throw messageOf(error).includes('corrupted migrations') ? newerDatabase() : error;
}

function newerDatabase(): InputError {
  return new InputError(
    'newer-database',
    'The database was made by a newer Turnsmith. Update Turnsmith to use it.',
  );
}
