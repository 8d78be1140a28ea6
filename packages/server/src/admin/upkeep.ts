import { setTimeout as sleep } from 'node:timers/promises';
import { repeat } from '../repeat.js';
import type { RoomServices } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';
import type { Selection } from '../storage/store.js';
import { DAY_MS } from '../tables/clocks.js';
import { deleteTable, readTable } from './stored-table.js';

const HOUR_MS = 3_600_000;
/** Between two tables, so that a large database is gone through without slowing the games. */
const PAUSE_MS = 2;

type Services = Pick<RoomServices, 'store' | 'catalog' | 'limits' | 'logger'>;

/** Goes through the stored tables once an hour, to finish an upgrade and to delete those that are past their time. */
export class Upkeep {
  readonly #services: Services;
  readonly #rooms: Rooms;
  readonly #stop = new AbortController();
  readonly #rounds: Promise<void>;

  constructor(services: Services, rooms: Rooms) {
    this.#services = services;
    this.#rooms = rooms;
    this.#rounds = repeat(this.#stop.signal, { everyMs: HOUR_MS }, () =>
      this.#round().catch((error: unknown) => services.logger.problem('database', error)),
    );
  }

  async close(): Promise<void> {
    this.#stop.abort();
    await this.#rounds;
  }

  async #round(): Promise<void> {
    const { store, limits, logger } = this.#services;
    await this.#forEach('not-yet-upgraded', (id) => this.#upgrade(id));
    const now = Date.now();
    const keptSince = now - limits.retentionDays * DAY_MS;
    let deleted = 0;
    // The index only says where to look. Nothing is deleted unless its log says so.
    const sweep = async (id: string, isExpired: boolean): Promise<void> => {
      const table = await readTable(store, id);
      if (!table) return isExpired ? store.purge(id) : undefined;
      const { expiresAt, changedAt } = table.ledger;
      if (expiresAt <= now || changedAt < keptSince) deleted += Number(await deleteTable(store, table));
    };
    await this.#forEach({ expiresBy: now }, (id) => sweep(id, true));
    if (keptSince > 0) await this.#forEach({ changedBefore: Math.ceil(keptSince) }, (id) => sweep(id, false));
    if (deleted > 0) logger.say(`deleted ${deleted} tables that were past their time`);
  }

  /** A finished game whose log has no result gets one now, while the rules that it was played by are still here. */
  async #upgrade(id: string): Promise<void> {
    const { store, catalog } = this.#services;
    const ledger = (await readTable(store, id))?.ledger;
    if (!ledger || !catalog.has(ledger.created.game)) return;
    if (ledger.isOver && !ledger.outcome) await this.#rooms.get(id).attend();
    await store.upgradeIndex(id, ledger);
  }

  async #forEach(selection: Selection, visit: (id: string) => Promise<unknown>): Promise<void> {
    const { store, logger } = this.#services;
    for await (const id of store.tables(selection)) {
      if (this.#stop.signal.aborted) return;
      await visit(id).catch((error: unknown) => logger.problem('the upkeep of a table failed', error));
      await sleep(PAUSE_MS);
    }
  }
}
