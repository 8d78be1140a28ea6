import type { Calls, TableSummary } from '@turnsmith/client';
import { InputError, type GameRecord, type Refusal } from '@turnsmith/core';
import type { Catalog, HostedGame } from '../hosted-game.js';
import type { Limits } from '../limits.js';
import type { Logger } from '../log.js';
import { isRefusal, NO_SEAT, NO_TABLE, refusalOf, STORAGE_FAILED } from '../refusals.js';
import type { Rooms } from '../rooms/rooms.js';
import { CheckedDealers, deal, storableOptions } from '../tables/deal.js';
import * as leaving from '../tables/decide-leaving.js';
import * as rematches from '../tables/decide-rematch.js';
import * as seats from '../tables/decide-seats.js';
import type { Created } from '../tables/entry.js';
import { recordOf, summaryOf } from '../tables/picture.js';
import { keyOf, rematchIdFor, tableIdFor } from '../tables/secrets.js';
import type { Table } from '../tables/table.js';
import type { Quota } from './address-quotas.js';

type Ask<Name extends keyof Calls> = Calls[Name]['ask'];
type Seated = { readonly table: string; readonly seat: number };

const TOO_MANY_TABLES = refusalOf(
  'too-many-tables',
  'Too many tables were set up from your address. Try again later.',
);

/** A table that cannot be read, such as one of a game that is hosted no more, must not spoil a list of others. */
function unlessStorageFailed(error: unknown): null {
  if (error instanceof InputError && error.code === STORAGE_FAILED.code) throw error;
  return null;
}

/** Answers the calls that need no window on a table. */
export class CallHandler {
  readonly rooms: Rooms;
  readonly limits: Limits;
  readonly logger: Logger;
  isClosing = false;
  readonly #catalog: Catalog;
  readonly #dealers = new CheckedDealers();

  constructor(rooms: Rooms, catalog: Catalog, limits: Limits, logger: Logger) {
    this.rooms = rooms;
    this.#catalog = catalog;
    this.limits = limits;
    this.logger = logger;
  }

  async create(ask: Ask<'create'>, quota: Quota): Promise<Seated | Refusal> {
    const hosted = this.#catalog.get(ask.game);
    const known = [...this.#catalog.keys()].join(', ');
    if (!hosted)
      throw new InputError('unknown-game', `This server does not host “${ask.game}”. It hosts: ${known}.`);
    const layout = seats.layOut(hosted, ask, keyOf(ask.token));
    if (isRefusal(layout)) return layout;
    const table = tableIdFor(ask.token);
    const refusal = await this.#create(table, quota, () =>
      this.#deal(hosted, storableOptions(ask.setup), layout),
    );
    return refusal ?? { table, seat: layout.host };
  }

  async describe({ tables }: Ask<'describe'>): Promise<(TableSummary | null)[]> {
    const summaries = tables.map(({ table, token }) =>
      this.rooms
        .get(table)
        .read((found) => summaryOf(found, token && keyOf(token)))
        .catch(unlessStorageFailed),
    );
    return (await Promise.all(summaries)).map((summary) => (isRefusal(summary) ? null : summary));
  }

  claim({ table, token, name, seat }: Ask<'claim'>): Promise<{ readonly seat: number } | Refusal> {
    const key = keyOf(token);
    return this.rooms.get(table).change(
      (found) => seats.decideClaim(found, key, name, seat),
      ({ ledger }) => ({ seat: ledger.seatOf(key)! }),
    );
  }

  setSeat(ask: Ask<'setSeat'>): Promise<Refusal | null> {
    return this.#change(ask, (table, key) => seats.decideSetSeat(table, key, ask));
  }

  /** To leave a rematch before it starts is to say no to it, which the table before is told too. */
  async leave({ table, token }: Ask<'leave'>): Promise<Refusal | null> {
    const left = await this.rooms.get(table).change(
      (found) => leaving.decideLeave(found, keyOf(token)),
      (found) => ({
        last: found.ledger.hasStarted ? undefined : found.ledger.created.after,
        isOff: rematches.isCalledOff(found),
      }),
    );
    if (isRefusal(left)) return left;
    if (left.last)
      await this.#change({ table: left.last, token }, (last, key) =>
        rematches.decideDeclined(last, key, table, left.isOff),
      );
    return null;
  }

  comeBack(ask: Ask<'return'>): Promise<Refusal | null> {
    return this.#change(ask, leaving.decideReturn);
  }

  resign(ask: Ask<'resign'>): Promise<Refusal | null> {
    return this.#change(ask, leaving.decideResign);
  }

  callOff(ask: Ask<'callOff'>): Promise<Refusal | null> {
    return this.#change(ask, leaving.decideCallOff);
  }

  handOver(ask: Ask<'handOver'>): Promise<Refusal | null> {
    return this.#change(ask, (table, key) => leaving.decideHandOver(table, key, ask.seat, Date.now()));
  }

  /** Three steps, each of which is safe to repeat: make the next table, point to it, and sit down at it. */
  async rematch(ask: Ask<'rematch'>, quota: Quota): Promise<Seated | Refusal> {
    const key = keyOf(ask.token);
    await this.#dropClosedRematch(ask);
    const plan = await this.rooms.get(ask.table).read((last) => {
      const { ledger, hosted } = last;
      const next = rematchIdFor(last.id, ledger.seats[ledger.created.host]!.key!, ledger.rematchesOff);
      const decision = rematches.decideRematch(last, key, next);
      if (isRefusal(decision)) return decision;
      const seat = ledger.seatOf(key)!;
      const layout = rematches.layOutRematch(ledger, seat);
      const make = (): Created => ({ ...this.#deal(hosted, ledger.created.options, layout), after: last.id });
      return { next, name: ledger.seats[seat]!.name, make };
    });
    if (isRefusal(plan)) return plan;
    const { next, name, make } = plan;
    const refusal =
      (await this.#create(next, quota, make)) ??
      (await this.#change(ask, (last) => rematches.decideRematch(last, key, next)));
    if (refusal) return refusal;
    return this.rooms.get(next).change(
      (found) => rematches.decideAgree(found, key, name),
      ({ ledger }) => ({ table: next, seat: ledger.seatOf(key)! }),
    );
  }

  async declineRematch({ table, token }: Ask<'declineRematch'>): Promise<Refusal | null> {
    const next = await this.rooms
      .get(table)
      .read(({ ledger }) =>
        ledger.seatOf(keyOf(token)) === null ? NO_SEAT : (ledger.rematch?.table ?? null),
      );
    if (next === null || isRefusal(next)) return next;
    const isOff = await this.rooms
      .get(next)
      .change((found) => rematches.decideDecline(found, keyOf(token)), rematches.isCalledOff);
    if (isRefusal(isOff) && isOff.code !== NO_TABLE.code) return isOff;
    return this.#change({ table, token }, (last, key) =>
      rematches.decideDeclined(last, key, next, isOff !== false),
    );
  }

  record({ table }: Ask<'record'>): Promise<GameRecord | Refusal> {
    return this.rooms.get(table).read(recordOf, true);
  }

  /** The table before may not know that its rematch was closed, or has expired. */
  async #dropClosedRematch(ask: Ask<'rematch'>): Promise<void> {
    const next = await this.rooms.get(ask.table).read(({ ledger }) => ledger.rematch?.table);
    if (typeof next !== 'string') return;
    const isOff = await this.rooms.get(next).read(rematches.isCalledOff);
    if (isOff !== false)
      await this.#change(ask, (last, key) => rematches.decideDeclined(last, key, next, true));
  }

  #deal({ game }: HostedGame, options: unknown, layout: seats.Layout): Created {
    const setup = deal(game, options, layout.seats.length, this.#dealers);
    return {
      type: 'created',
      game: game.id ?? 'game',
      rulesVersion: game.rulesVersion ?? 1,
      options,
      setup,
      ...layout,
    };
  }

  #create(table: string, quota: Quota, make: () => Created): Promise<Refusal | null> {
    return this.rooms.get(table).create(() => (quota.tables.take(1) ? null : TOO_MANY_TABLES), make);
  }

  #change(
    { table, token }: Ask<'leave'>,
    decide: (table: Table, key: string) => seats.Decision,
  ): Promise<Refusal | null> {
    const key = keyOf(token);
    return this.rooms.get(table).change(
      (found) => decide(found, key),
      () => null,
    );
  }
}
