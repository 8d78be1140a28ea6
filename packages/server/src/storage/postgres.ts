import { InputError, messageOf } from '@turnsmith/core';
import { Kysely, PostgresDialect, type PostgresPool as KyselyPool } from 'kysely';
import type Pg from 'pg';
import type { Logger } from '../log.js';
import { UnknownCommit, type Append, type Backend, type Purpose } from './backend.js';
import { channelsOf, PostgresBus } from './postgres-bus.js';
import { isRefusedByDatabase, PostgresPool } from './postgres-pool.js';
import type { Schema } from './schema.js';

/** The database gives up on a statement a little before the server gives up on the connection. */
const TIME_LIMITS: Readonly<Record<Purpose, { readonly statement: number; readonly answer: number }>> = {
  serve: { statement: 2500, answer: 3000 },
  administer: { statement: 0, answer: 0 },
};

/** One statement, and so one transaction. */
const APPEND = `
  with won as (
    insert into moves (table_id, ply, entry) select * from unnest($1::text[], $2::integer[], $3::text[])
    on conflict do nothing returning table_id
  ), indexed as (
    insert into tables (id, game, due_at, expires_at, changed_on, listed_until)
    select * from json_to_recordset($4)
      as given (id text, game text, "dueAt" bigint, "expiresAt" bigint, "changedOn" bigint, "listedUntil" bigint)
    where id in (select table_id from won)
    on conflict (id) do update
    set due_at = excluded.due_at, expires_at = excluded.expires_at, changed_on = excluded.changed_on,
      listed_until = excluded.listed_until
  )
  select table_id from won`;

const UNTRUSTED = /self.signed|unable to (verify|get)|altnames/i;
const HOW_TO_TRUST =
  'Add sslrootcert=FILE to its URL, with the certificate of whoever signed the server’s, and use a host name that the server’s holds. ' +
  'With sslmode=no-verify the link is encrypted but the server is not checked.';

async function loadDriver(): Promise<typeof Pg> {
  try {
    return (await import('pg')).default;
  } catch {
    throw new InputError('no-driver', 'PostgreSQL needs the package “pg”. Run “npm install pg”.');
  }
}

function sessionSettings(statementMs: number): string {
  // A process that freezes in a transaction must not hold its tables for ever.
  return `
    set statement_timeout = ${statementMs};
    set idle_in_transaction_session_timeout = 5000;
    select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'`;
}

async function append(pool: PostgresPool, appends: readonly Append[]): Promise<boolean[]> {
  // In one order everywhere, so that two processes cannot wait for each other.
  const sorted = appends.toSorted((one, other) => (one.table < other.table ? -1 : 1));
  const values = [
    sorted.map(({ table }) => table),
    sorted.map(({ ply }) => ply),
    sorted.map(({ entry }) => entry),
    JSON.stringify(sorted.flatMap(({ table, index }) => (index ? [{ id: table, ...index }] : []))),
  ];
  const connection = await pool.connect();
  try {
    const { rows } = await connection.query({ name: 'append', text: APPEND, values });
    const won = new Set(rows.map((row: { table_id: string }) => row.table_id));
    return appends.map(({ table }) => won.has(table));
  } catch (error) {
    if (isRefusedByDatabase(error)) throw error;
    const hasSessionEnded = (error as { code?: string }).code === '57P01';
    throw new UnknownCommit(error, !hasSessionEnded);
  } finally {
    connection.release();
  }
}

function asAscii(json: string): string {
  return json.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

async function describe(pool: PostgresPool): Promise<{ schema: string; encoding: string }> {
  const text = `select current_schema() as schema, current_setting('server_encoding') as encoding`;
  const { rows } = await pool.query({ text }).catch((error: unknown) => {
    throw UNTRUSTED.test(messageOf(error)) ? new Error(`${messageOf(error)}. ${HOW_TO_TRUST}`) : error;
  });
  if (rows[0].schema === null)
    throw new Error('No schema of its search_path exists. Create the schema first.');
  return rows[0];
}

export async function openPostgres(url: string, purpose: Purpose, logger: Logger): Promise<Backend> {
  const pg = await loadDriver();
  const limits = TIME_LIMITS[purpose];
  const settings = {
    connectionString: url,
    connectionTimeoutMillis: 3000,
    query_timeout: limits.answer,
    keepAlive: true,
  };
  const pool = new PostgresPool(
    pg,
    { ...settings, application_name: 'turnsmith' },
    sessionSettings(limits.statement),
  );
  const { schema, encoding } = await describe(pool).catch(async (error: unknown) => {
    await pool.end();
    throw error;
  });
  const newListener = (): Pg.Client => new pg.Client({ ...settings, application_name: 'turnsmith-listen' });
  const bus = new PostgresBus(newListener, pool, channelsOf(schema), logger);
  const lender = { connect: () => pool.connect(), end: async () => {} };
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool: lender as unknown as KyselyPool }) });
  return {
    engine: 'postgres',
    schema,
    db,
    bus,
    gatherMs: 2,
    append: (appends) => append(pool, appends),
    transaction: (work) => db.transaction().execute(work),
    storable: encoding === 'UTF8' ? (json) => json : asAscii,
    // PostgreSQL's own vacuum sees to that.
    dropOldCopies: async () => {},
    async close() {
      await bus.close();
      await pool.end();
    },
  };
}
