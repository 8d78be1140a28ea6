import type Pg from 'pg';

const MAX_CONNECTIONS = 8;

/** One connection, until it is released. */
export interface PooledConnection {
  query(query: string | Pg.QueryConfig, values?: unknown[]): Promise<Pg.QueryResult>;
  release(): void;
}

/** Whether PostgreSQL itself has refused a statement, which leaves nothing done and the connection sound. */
export function isRefusedByDatabase(error: unknown): boolean {
  return (error as { severity?: string }).severity === 'ERROR';
}

/**
 * pg's pool, but for what happens after a query has timed out or lost its connection. pg would hand that
 * connection out again. Here it is closed, and so is each one as old as it, since what cut one off has most
 * likely cut off all, and each would cost another timeout.
 */
export class PostgresPool {
  readonly #pool: Pg.Pool;
  readonly #firstStatement: string;
  /** How many failures there had been when each connection was opened. */
  readonly #openedAfter = new WeakMap<Pg.PoolClient, number>();
  #failures = 0;

  /** `firstStatement` sets up each connection. A pooler such as PgBouncer takes no settings at its start. */
  constructor(pg: typeof Pg, settings: Pg.PoolConfig, firstStatement: string) {
    this.#pool = new pg.Pool({ ...settings, max: MAX_CONNECTIONS });
    this.#firstStatement = firstStatement;
    // Unheard, a lost connection's error would end the process. The query that it fails reports it.
    this.#pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  }

  async connect(): Promise<PooledConnection> {
    for (;;) {
      const client = await this.#pool.connect();
      const openedAfter = this.#openedAfter.get(client);
      if (openedAfter === undefined) return this.#setUp(client);
      if (openedAfter === this.#failures) return this.#lend(client);
      client.release(true);
    }
  }

  async query(query: Pg.QueryConfig): Promise<Pg.QueryResult> {
    const connection = await this.connect();
    return connection.query(query).finally(() => connection.release());
  }

  end(): Promise<void> {
    return this.#pool.end();
  }

  async #setUp(client: Pg.PoolClient): Promise<PooledConnection> {
    try {
      await client.query(this.#firstStatement);
    } catch (error) {
      client.release(true);
      throw error;
    }
    this.#openedAfter.set(client, this.#failures);
    return this.#lend(client);
  }

  #lend(client: Pg.PoolClient): PooledConnection {
    let failure: Error | undefined;
    return {
      query: async (query, values) => {
        if (failure) throw failure;
        try {
          return await client.query(query, values);
        } catch (error) {
          if (isRefusedByDatabase(error)) throw error;
          failure = error as Error;
          if (this.#openedAfter.get(client) === this.#failures) this.#failures++;
          throw error;
        }
      },
      release: () => client.release(failure),
    };
  }
}
