import type { Calls, TableSummary } from '@turnsmith/client';
import { InputError, type Refusal } from '@turnsmith/core';
import { isRefusal, STORAGE_FAILED } from '../refusals.js';
import type { Rooms } from '../rooms/rooms.js';
import type { LogServices } from '../rooms/table-log.js';
import { decideStillHeld } from '../tables/decide-lost-seats.js';
import { shownGameOf, summaryOf } from '../tables/picture.js';
import { keyOf } from '../tables/secrets.js';
import type { Table } from '../tables/table.js';

const MOST_OPEN = 50;
/** Everyone who looks at the open tables asks again and again, so one reading serves them for this long. */
const OPEN_LIST_MS = 1000;

/** A table that cannot be read, such as one of a game that is hosted no more, must not spoil a list of others. */
function unlessStorageFailed(error: unknown): null {
  if (error instanceof InputError && error.code === STORAGE_FAILED.code) throw error;
  return null;
}

function isOwnSeatAskedFor({ seat, seatRequests = [] }: TableSummary): boolean {
  return seatRequests.some((request) => request.seat === seat);
}

/** Answers the calls for a list of tables. */
export class TableLists {
  readonly #services: LogServices;
  readonly #rooms: Rooms;
  /** By game, or under `undefined` for all. */
  readonly #open = new Map<
    string | undefined,
    { readonly at: number; readonly list: Promise<TableSummary[]> }
  >();

  constructor(services: LogServices, rooms: Rooms) {
    this.#services = services;
    this.#rooms = rooms;
  }

  describe({ tables }: Calls['describe']['ask']): Promise<(TableSummary | null)[]> {
    return Promise.all(tables.map(({ table, token }) => this.#summaryOf(table, token && keyOf(token))));
  }

  async listOpen({ game }: Calls['listOpen']['ask']): Promise<TableSummary[]> {
    const games = [...this.#services.catalog.keys()].filter((id) => game === undefined || id === game);
    if (games.length === 0) return [];
    const known = this.#open.get(game);
    if (known && performance.now() - known.at < OPEN_LIST_MS) return known.list;
    const list = this.#readOpen(games);
    this.#open.set(game, { at: performance.now(), list });
    return list;
  }

  async #readOpen(games: readonly string[]): Promise<TableSummary[]> {
    const ids = await this.#services.store.listed(games, Date.now(), MOST_OPEN);
    const summaries = await Promise.all(ids.map((id) => this.#summaryOf(id, undefined)));
    return summaries.filter(
      (summary): summary is TableSummary =>
        summary?.status === 'waiting' && summary.listedUntil !== undefined && summary.seats.includes(null),
    );
  }

  async #summaryOf(id: string, key: string | undefined): Promise<TableSummary | null> {
    const read = (): Promise<TableSummary | Refusal | null> =>
      this.#rooms
        .get(id)
        .read(async (table) => ({ ...summaryOf(table, key), ...(await this.#progressOf(table, key)) }))
        .catch(unlessStorageFailed);
    let summary = await read();
    if (summary && !isRefusal(summary) && isOwnSeatAskedFor(summary)) {
      await this.#rooms.get(id).change(
        (table) => decideStillHeld(table, key!),
        () => null,
      );
      summary = await read();
    }
    return isRefusal(summary) ? null : summary;
  }

  /** A game whose code fails over it is listed without. */
  async #progressOf(table: Table, key: string | undefined): Promise<Pick<TableSummary, 'round' | 'scores'>> {
    const [game, seat] = [shownGameOf(table), table.ledger.seatOf(key)];
    if (!game || seat === null) return {};
    return this.#services.rules
      .run(() => game.progressFor(seat))
      .catch((error: unknown) => (table.onError(error), {}));
  }
}
