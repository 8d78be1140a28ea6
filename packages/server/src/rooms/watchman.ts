import { setTimeout as sleep } from 'node:timers/promises';
import { LEASE_MS } from '../tables/table.js';
import type { Rooms } from './rooms.js';
import type { Storage } from './table-log.js';

const POLL_MS = 250;
const TABLES_A_POLL = 100;
const HOUR_MS = 3_600_000;

/** Finds in the database what is due though no client asks: clocks, abandoned bots, and tables past their time. */
export class Watchman {
  readonly #storage: Storage;
  readonly #rooms: Rooms;
  readonly #stop = new AbortController();
  readonly #rounds: Promise<unknown>;

  constructor(storage: Storage, rooms: Rooms) {
    this.#storage = storage;
    this.#rooms = rooms;
    this.#rounds = Promise.all([
      this.#repeat(POLL_MS, () => this.#attendDue()),
      this.#repeat(HOUR_MS, () => this.#sweep()),
    ]);
  }

  async close(): Promise<void> {
    this.#stop.abort();
    await this.#rounds;
  }

  /** `round` says whether more is waiting. */
  async #repeat(everyMs: number, round: () => Promise<boolean>): Promise<void> {
    const { signal } = this.#stop;
    while (!signal.aborted) {
      const hasMore = await round().catch((error: unknown) =>
        this.#storage.logger.problem('database', error),
      );
      await sleep(hasMore ? 1 : everyMs, null, { signal }).catch(() => {});
    }
  }

  async #attendDue(): Promise<boolean> {
    const { store, catalog } = this.#storage;
    const now = Date.now();
    const until = now + LEASE_MS;
    const due = await store.claimDue([...catalog.keys()], now, until, TABLES_A_POLL);
    const attend = async (table: string): Promise<void> => {
      if (!(await this.#rooms.get(table).attend())) await store.postpone(table, until, now + HOUR_MS);
    };
    await Promise.all(due.map(attend));
    return due.length === TABLES_A_POLL;
  }

  async #sweep(): Promise<boolean> {
    const count = await this.#storage.store.sweep(Date.now());
    if (count > 0) this.#storage.logger.say(`deleted ${count} tables that were past their time`);
    return count > 0;
  }
}
