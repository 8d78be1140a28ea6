import { InputError } from '@turnsmith/core';
import { Kysely, PostgresDialect } from 'kysely';
import type Pg from 'pg';
import type { Logger } from '../log.js';
import type { Backend, Bus, Hearing } from './backend.js';
import { MOVES_CHANNEL, type Schema } from './schema.js';

const MESSAGES_CHANNEL = 'turnsmith_messages';
const RECONNECT_MS = 300;
/** A connection can die without an error, so the listening one is asked a question this often. */
const CHECK_MS = 5000;
const TIMEOUTS = { connectionTimeoutMillis: 3000, query_timeout: 7000, keepAlive: true };

async function loadDriver(): Promise<typeof Pg> {
  try {
    return (await import('pg')).default;
  } catch {
    throw new InputError('no-driver', 'PostgreSQL needs the package “pg”. Run “npm install pg”.');
  }
}

/** LISTEN on a connection of its own, which is made again whenever it drops. */
class PostgresBus implements Bus {
  readonly #connect: () => Pg.Client;
  readonly #pool: Pg.Pool;
  readonly #logger: Logger;
  readonly #outbox: string[] = [];
  #client: Pg.Client | null = null;
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(connect: () => Pg.Client, pool: Pg.Pool, logger: Logger) {
    this.#connect = connect;
    this.#pool = pool;
    this.#logger = logger;
  }

  async listen(hearing: Hearing): Promise<void> {
    const client = this.#connect();
    this.#client = client;
    const onLost = (cause: unknown): void => this.#onLost(client, hearing, cause);
    client.on('error', onLost).on('end', () => onLost('the connection ended'));
    client.on('notification', ({ channel, payload = '' }) => {
      if (channel === MESSAGES_CHANNEL) return hearing.onMessage(payload);
      const [table, ply] = payload.split(':');
      hearing.onMove(table!, Number(ply));
    });
    try {
      await client.connect();
      await client.query(`listen ${MOVES_CHANNEL}; listen ${MESSAGES_CHANNEL}`);
    } catch (error) {
      return onLost(error);
    }
    if (this.#client !== client) return;
    this.#timer = setInterval(() => void client.query('select 1').catch(onLost), CHECK_MS);
    hearing.onResumed();
  }

  /** In order, since a later one replaces an earlier. While the database is away they are dropped. */
  announce(text: string): void {
    if (this.#client && this.#outbox.push(text) === 1) void this.#sendOutbox();
  }

  async #sendOutbox(): Promise<void> {
    while (this.#outbox.length > 0) {
      const texts = [...this.#outbox];
      await this.#pool
        .query('select pg_notify($1, text) from unnest($2::text[]) as text', [MESSAGES_CHANNEL, texts])
        .catch((error: unknown) => this.#isClosed || this.#logger.problem('database', error));
      this.#outbox.splice(0, texts.length);
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#hangUp();
  }

  #onLost(client: Pg.Client, hearing: Hearing, cause: unknown): void {
    if (this.#client !== client) return;
    this.#logger.problem('lost the database’s notices, and will catch up', cause);
    void this.#hangUp();
    if (!this.#isClosed) this.#timer = setTimeout(() => void this.listen(hearing), RECONNECT_MS);
  }

  async #hangUp(): Promise<void> {
    const client = this.#client;
    this.#client = null;
    clearTimeout(this.#timer);
    await client?.end().catch(() => {});
  }
}

export async function openPostgres(url: string, logger: Logger): Promise<Backend> {
  const pg = await loadDriver();
  const settings = { ...TIMEOUTS, connectionString: url };
  // A process that freezes in a transaction must not hold its tables for ever.
  const limits = { statement_timeout: 5000, idle_in_transaction_session_timeout: 5000 };
  const pool = new pg.Pool({ ...settings, ...limits, application_name: 'turnsmith', max: 8 });
  // Unheard, a lost connection's error would end the process. The query that it fails reports it.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const listener = (): Pg.Client => new pg.Client({ ...settings, application_name: 'turnsmith-listen' });
  const bus = new PostgresBus(listener, pool, logger);
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  const close = async (): Promise<void> => {
    await bus.close();
    await db.destroy();
  };
  return { engine: 'postgres', db, bus, gatherMs: 0, close };
}
