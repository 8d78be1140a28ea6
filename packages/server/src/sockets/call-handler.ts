import type { Calls, TableSummary } from '@turnsmith/client';
import { InputError, type GameRecord, type Refusal } from '@turnsmith/core';
import type { Catalog, HostedGame } from '../hosted-game.js';
import type { Limits } from '../limits.js';
import type { Logger } from '../log.js';
import { isRefusal, NO_SEAT, refusalOf, STORAGE_FAILED } from '../refusals.js';
import type { Rooms } from '../rooms/rooms.js';
import { CheckedDealers, deal, storableOptions } from '../tables/deal.js';
import * as leaving from '../tables/decide-leaving.js';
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

  leave(ask: Ask<'leave'>): Promise<Refusal | null> {
    return this.#change(ask, leaving.decideLeave);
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
    const plan = await this.rooms.get(ask.table).read((last) => {
      const { ledger, hosted } = last;
      const next = rematchIdFor(last.id, ledger.seats[ledger.created.host]!.key!);
      const decision = seats.decideRematch(last, key, next);
      if (isRefusal(decision)) return decision;
      const layout = seats.layOutRematch(ledger, ledger.seatOf(key)!);
      return { next, make: () => this.#deal(hosted, ledger.created.options, layout) };
    });
    if (isRefusal(plan)) return plan;
    const { next, make } = plan;
    const refusal =
      (await this.#create(next, quota, make)) ??
      (await this.#change(ask, (last) => seats.decideRematch(last, key, next)));
    if (refusal) return refusal;
    return this.rooms.get(next).change(
      (found) => (found.ledger.seatOf(key) === null ? NO_SEAT : seats.decideClaim(found, key, '', undefined)),
      ({ ledger }) => ({ table: next, seat: ledger.seatOf(key)! }),
    );
  }

  record({ table }: Ask<'record'>): Promise<GameRecord | Refusal> {
    return this.rooms.get(table).read(recordOf, true);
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
