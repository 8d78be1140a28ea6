import { InputError, messageOf } from '@turnsmith/core';
import { Migrator, sql, type ColumnDefinitionBuilder, type Kysely, type Migration } from 'kysely';
import { generateVAPIDKeys } from 'web-push';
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

async function addOpenTables(db: Kysely<Schema>): Promise<void> {
  await db.schema.alterTable('tables').addColumn('listed_until', 'bigint').execute();
  const index = db.schema.createIndex('tables_listed').on('tables').column('listed_until');
  await index.where('listed_until', 'is not', null).execute();
}

/** Within the insert's transaction, so that a process which dies after a move loses no notice of it. */
async function makeNoticesDueOnInsert(db: Kysely<Schema>, engine: Engine): Promise<void> {
  const update = sql`update turnsmith_notices_due set due_at = 0 where table_id = new.table_id`;
  if (engine === 'sqlite') {
    await sql`create trigger notices_due after insert on moves begin ${update}; end`.execute(db);
    return;
  }
  await sql`
    create function turnsmith_make_notices_due() returns trigger language plpgsql as $$
    begin
      ${update};
      return null;
    end $$`.execute(db);
  await sql`
    create trigger notices_due after insert on moves
    for each row execute function turnsmith_make_notices_due()`.execute(db);
}

async function addNotices(db: Kysely<Schema>, engine: Engine): Promise<void> {
  const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
  await db.schema
    .createTable('turnsmith_push_keys')
    .addColumn('public_key', 'text', (column) => column.primaryKey())
    .addColumn('private_key', 'text', required)
    .execute();
  const { publicKey, privateKey } = generateVAPIDKeys();
  await db
    .insertInto('turnsmith_push_keys')
    .values({ public_key: publicKey, private_key: privateKey })
    .execute();
  await db.schema
    .createTable('turnsmith_subscriptions')
    .addColumn('table_id', 'text', required)
    .addColumn('seat_key', 'text', required)
    .addColumn('endpoint', 'text', required)
    .addColumn('p256dh', 'text', required)
    .addColumn('auth', 'text', required)
    .addColumn('contact', 'text', required)
    .addColumn('made_at', 'bigint', required)
    .addPrimaryKeyConstraint('turnsmith_subscriptions_key', ['table_id', 'seat_key', 'endpoint'])
    .execute();
  await db.schema
    .createIndex('turnsmith_endpoints')
    .on('turnsmith_subscriptions')
    .column('endpoint')
    .execute();
  await db.schema
    .createTable('turnsmith_notices')
    .addColumn('table_id', 'text', required)
    .addColumn('seat_key', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('mark', 'bigint', required)
    .addPrimaryKeyConstraint('turnsmith_notices_key', ['table_id', 'seat_key', 'kind'])
    .execute();
  await db.schema
    .createTable('turnsmith_notices_due')
    .addColumn('table_id', 'text', (column) => column.primaryKey())
    .addColumn('due_at', 'bigint')
    .execute();
  const due = db.schema.createIndex('turnsmith_notices_due_at').on('turnsmith_notices_due').column('due_at');
  await due.where('due_at', 'is not', null).execute();
  await makeNoticesDueOnInsert(db, engine);
}

/** In order. One that has been released is never changed: add the next. */
function migrationsFor({ engine, schema }: Backend): Record<string, Migration> {
  return {
    '001-tables-and-moves': { up: (db: Kysely<Schema>) => createLog(db, engine) },
    '002-outages-and-retention': { up: (db: Kysely<Schema>) => addOutagesAndRetention(db, schema) },
    '003-open-tables': { up: addOpenTables },
    '004-notices': { up: (db: Kysely<Schema>) => addNotices(db, engine) },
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
