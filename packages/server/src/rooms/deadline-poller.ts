import { repeat } from '../repeat.js';
import { LEASE_MS } from '../tables/table.js';
import type { Rooms } from './rooms.js';
import type { LogServices } from './table-log.js';

const POLL = { everyMs: 250, patienceMs: 250 };
const TABLES_A_POLL = 100;
/** How long a table that this server cannot play is left to others. */
const UNPLAYABLE_MS = 60_000;

/** Finds in the database what is due though no client asks: clocks, abandoned bots, and a host's changes. */
export class DeadlinePoller {
  readonly #services: LogServices;
  readonly #rooms: Rooms;
  readonly #stop = new AbortController();
  readonly #rounds: Promise<unknown>;

  constructor(services: LogServices, rooms: Rooms) {
    this.#services = services;
    this.#rooms = rooms;
    const report = (error: unknown): void => services.logger.problem('database', error);
    this.#rounds = Promise.all([
      repeat(this.#stop.signal, POLL, () => services.uptime.keepAlive().catch(report)),
      repeat(this.#stop.signal, POLL, () => this.#attendDue().catch(report)),
    ]);
  }

  async close(): Promise<void> {
    this.#stop.abort();
    await this.#rounds;
  }

  async #attendDue(): Promise<void> {
    const { store, catalog } = this.#services;
    const until = Date.now() + LEASE_MS;
    const due = await store.claimDue([...catalog.keys()], Date.now(), until, TABLES_A_POLL);
    const dueTimes = new Map<string, number | null>();
    const attend = async (table: string): Promise<void> => {
      const dueAt = await this.#rooms.get(table).attend();
      // A time that has passed is a bot's, which keeps the lease while it thinks.
      if (dueAt === null || dueAt > Date.now())
        dueTimes.set(table, dueAt === Infinity ? until + UNPLAYABLE_MS : dueAt);
    };
    // A table that fails now is found again when its lease is over.
    await Promise.allSettled(due.map(attend));
    await store.release(dueTimes, until);
    if (due.length === TABLES_A_POLL && !this.#stop.signal.aborted) await this.#attendDue();
  }
}
