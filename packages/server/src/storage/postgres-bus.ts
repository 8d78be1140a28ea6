import { createHash } from 'node:crypto';
import type Pg from 'pg';
import type { Logger } from '../log.js';
import type { Bus, BusListener } from './backend.js';
import type { PostgresPool } from './postgres-pool.js';

const RECONNECT_MS = 300;
/** A connection can die without an error, so the listening one is asked a question this often. */
const CHECK_MS = 2000;
const NOTIFY = 'select pg_notify($1, text) from unnest($2::text[]) as text';

export interface Channels {
  readonly moves: string;
  readonly messages: string;
}

/** A channel belongs to the whole database, so each schema has its own names. The log's trigger makes the same. */
export function channelsOf(schema: string): Channels {
  const suffix = createHash('sha256').update(schema).digest('hex').slice(0, 16);
  return { moves: `turnsmith_moves_${suffix}`, messages: `turnsmith_messages_${suffix}` };
}

/** LISTEN on a connection of its own, which is made again whenever it drops. */
export class PostgresBus implements Bus {
  readonly #connect: () => Pg.Client;
  readonly #pool: PostgresPool;
  readonly #logger: Logger;
  readonly #channels: Channels;
  readonly #outbox: string[] = [];
  #client: Pg.Client | null = null;
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(connect: () => Pg.Client, pool: PostgresPool, channels: Channels, logger: Logger) {
    this.#channels = channels;
    this.#connect = connect;
    this.#pool = pool;
    this.#logger = logger;
  }

  async listen(listener: BusListener): Promise<void> {
    const client = this.#connect();
    this.#client = client;
    const onLost = (cause: unknown): void => this.#onLost(client, listener, cause);
    client.on('error', onLost).on('end', () => onLost('the connection ended'));
    client.on('notification', ({ channel, payload = '' }) => {
      if (channel === this.#channels.messages) return listener.onMessage(payload);
      const [table, ply] = payload.split(':');
      listener.onMove(table!, Number(ply));
    });
    try {
      await client.connect();
      await client.query(`listen ${this.#channels.moves}; listen ${this.#channels.messages}`);
    } catch (error) {
      return onLost(error);
    }
    if (this.#client !== client) return;
    this.#timer = setInterval(() => void client.query('select 1').catch(onLost), CHECK_MS);
    listener.onResumed();
  }

  /** In order, since a later one replaces an earlier. While the database is away they are dropped. */
  announce(text: string): void {
    if (this.#client && this.#outbox.push(text) === 1) void this.#sendOutbox();
  }

  async #sendOutbox(): Promise<void> {
    while (this.#outbox.length > 0) {
      const texts = [...this.#outbox];
      await this.#pool
        .query({ text: NOTIFY, values: [this.#channels.messages, texts] })
        .catch((error: unknown) => this.#isClosed || this.#logger.problem('database', error));
      this.#outbox.splice(0, texts.length);
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#hangUp();
  }

  #onLost(client: Pg.Client, listener: BusListener, cause: unknown): void {
    if (this.#client !== client) return;
    this.#logger.problem('lost the database’s notices, and will catch up', cause);
    void this.#hangUp();
    if (!this.#isClosed) this.#timer = setTimeout(() => void this.listen(listener), RECONNECT_MS);
  }

  async #hangUp(): Promise<void> {
    const client = this.#client;
    this.#client = null;
    clearTimeout(this.#timer);
    await client?.end().catch(() => {});
  }
}
