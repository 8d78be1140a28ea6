import type { Calls, TableSummary } from '@turnsmith/client';
import { InputError, phrase, type GameRecord, type Refusal } from '@turnsmith/core';
import { eraseFrom, withoutChat } from '../admin/erasing.js';
import type { HostedGame } from '../hosted-game.js';
import type { Limits } from '../limits.js';
import type { Logger } from '../log.js';
import type { Notifier } from '../notices/notifier.js';
import { isRefusal, NO_SEAT, NO_TABLE, NOT_HOST, refusalOf, STORAGE_FAILED } from '../refusals.js';
import { TIME_FOR_A_DEAL } from '../rooms/room.js';
import type { Rooms, RoomsServices } from '../rooms/rooms.js';
import { decideSay } from '../tables/decide-chat.js';
import { CheckedDealers, deal, storableOptions } from '../tables/deal.js';
import * as leaving from '../tables/decide-leaving.js';
import * as lostSeats from '../tables/decide-lost-seats.js';
import * as rematches from '../tables/decide-rematch.js';
import * as seats from '../tables/decide-seats.js';
import type { Created, Dealt } from '../tables/entry.js';
import { recordOf } from '../tables/picture.js';
import { keyOf, rematchIdFor, tableIdFor } from '../tables/secrets.js';
import type { Table } from '../tables/table.js';
import type { Quota } from './address-quotas.js';
import { TableLists } from './table-lists.js';

type Ask<Name extends keyof Calls> = Calls[Name]['ask'];
type Seated = { readonly table: string; readonly seat: number };

const TOO_MANY_TABLES = refusalOf(
  'too-many-tables',
  'Too many tables were set up from your address. Try again later.',
);
const NO_CHAT = refusalOf('no-chat', 'This server has no chat.');
const NO_OPEN_TABLES = refusalOf('no-open-tables', 'This server keeps no list of open tables.');
const NO_PUSH = refusalOf('no-push', 'This server sends no notices.');

/** What whoever runs the server may turn off. */
export interface Features {
  readonly hasChat: boolean;
  readonly hasOpenTables: boolean;
}

/** Answers the calls that need no window on a table. */
export class CallHandler {
  readonly rooms: Rooms;
  readonly limits: Limits;
  readonly logger: Logger;
  readonly features: Features;
  isClosing = false;
  readonly #services: RoomsServices;
  readonly #notifier: Notifier | null;
  readonly #lists: TableLists;
  readonly #dealers = new CheckedDealers();

  constructor(services: RoomsServices, rooms: Rooms, features: Features, notifier: Notifier | null) {
    this.rooms = rooms;
    this.limits = services.limits;
    this.logger = services.logger;
    this.features = features;
    this.#services = services;
    this.#notifier = notifier;
    this.#lists = new TableLists(services, rooms);
  }

  async create(ask: Ask<'create'>, quota: Quota): Promise<Seated | Refusal> {
    const { catalog } = this.#services;
    const hosted = catalog.get(ask.game);
    const known = [...catalog.keys()].join(', ');
    if (!hosted)
      throw new InputError(
        'unknown-game',
        phrase('This server does not host “{game}”. It hosts: {known}.', { game: ask.game, known }),
      );
    if (ask.listed && !this.features.hasOpenTables) return NO_OPEN_TABLES;
    const key = keyOf(ask.token);
    const layout = seats.layOut(hosted, ask, key);
    if (isRefusal(layout)) return layout;
    const table = tableIdFor(ask.token);
    const refusal = await this.#create(table, quota, () =>
      this.#firstEntry(hosted, storableOptions(ask.setup), layout),
    );
    if (refusal) return refusal;
    // An earlier call may have made the table, and its seats may have changed places since.
    const seat = await this.rooms.get(table).read(({ ledger }) => ledger.seatOf(key) ?? NO_SEAT);
    return isRefusal(seat) ? seat : { table, seat };
  }

  describe(ask: Ask<'describe'>): Promise<(TableSummary | null)[]> {
    return this.#lists.describe(ask);
  }

  listOpen(ask: Ask<'listOpen'>): Promise<TableSummary[]> | Refusal {
    return this.features.hasOpenTables ? this.#lists.listOpen(ask) : NO_OPEN_TABLES;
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

  setListed(ask: Ask<'setListed'>): Promise<Refusal | null> | Refusal {
    if (ask.isListed && !this.features.hasOpenTables) return NO_OPEN_TABLES;
    return this.#change(ask, (table, key) => seats.decideSetListed(table, key, ask.isListed));
  }

  async start(ask: Ask<'start'>): Promise<Refusal | null> {
    const dealt = await this.rooms.get(ask.table).read(async (table) => {
      const plan = seats.planStart(table, keyOf(ask.token));
      if (plan === null || isRefusal(plan)) return plan;
      const { count, options } = plan;
      const dealAgain = (): Dealt => this.#deal(table.hosted, options, count);
      return { count, started: await this.#services.rules.run(dealAgain, TIME_FOR_A_DEAL) };
    });
    if (dealt === null || isRefusal(dealt)) return dealt;
    return this.#change(ask, (table, key) =>
      seats.decideStart(table, key, dealt.count, { type: 'started', ...dealt.started }),
    );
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

  async handOver(ask: Ask<'handOver'>): Promise<Refusal | null> {
    const { uptime } = this.#services;
    // The wait cannot be judged until it is known whether there was an outage.
    if (!uptime.isCurrent) await uptime.confirm().catch((error) => this.logger.problem('database', error));
    if (!uptime.isCurrent) return STORAGE_FAILED;
    return this.#change(ask, (table, key) => leaving.decideHandOver(table, key, ask.seat, Date.now()));
  }

  askForSeat({ table, token, seat }: Ask<'askForSeat'>): Promise<{ readonly code: string } | Refusal> {
    const key = keyOf(token);
    return this.rooms.get(table).change(
      (found) =>
        lostSeats.decideAskForSeat(found, key, seat, {
          now: Date.now(),
          limits: this.limits,
          presentKeys: this.rooms.presentAt(table),
        }),
      ({ ledger }) => ({ code: ledger.seatRequests.find((open) => open.key === key)!.code }),
    );
  }

  withdrawSeatRequest(ask: Ask<'withdrawSeatRequest'>): Promise<Refusal | null> {
    return this.#change(ask, lostSeats.decideWithdraw);
  }

  answerSeatRequest(ask: Ask<'answerSeatRequest'>): Promise<Refusal | null> {
    return this.#change(ask, (table, key) => lostSeats.decideAnswer(table, key, ask));
  }

  say(ask: Ask<'say'>): Promise<Refusal | null> | Refusal {
    if (!this.features.hasChat) return NO_CHAT;
    return this.#change(ask, (table, key) => decideSay(table, key, ask.id, ask.text, Date.now()));
  }

  async eraseChat({ table, token }: Ask<'eraseChat'>): Promise<Refusal | null> {
    const count = await this.rooms
      .get(table)
      .read(({ ledger }) =>
        ledger.seatOf(keyOf(token)) === ledger.host ? ledger.chat.messages.length : NOT_HOST,
      );
    if (isRefusal(count)) return count;
    if (count > 0 && (await eraseFrom(this.#services.store, table, withoutChat)))
      await this.rooms.get(table).attend();
    return null;
  }

  subscribe(ask: Ask<'subscribe'>, origin: string | undefined): Promise<Refusal | null> | Refusal {
    return this.#notifier?.subscribe(ask, origin) ?? NO_PUSH;
  }

  unsubscribe(ask: Ask<'unsubscribe'>): Promise<null> | Refusal {
    return this.#notifier?.unsubscribe(ask) ?? NO_PUSH;
  }

  /** Three steps, each of which is safe to repeat: make the next table, point to it, and sit down at it. */
  async rematch(ask: Ask<'rematch'>, quota: Quota): Promise<Seated | Refusal> {
    const key = keyOf(ask.token);
    await this.#dropClosedRematch(ask);
    const plan = await this.rooms.get(ask.table).read((last) => {
      const { ledger, hosted } = last;
      const next = rematchIdFor(last.id, ledger.seats[ledger.host]!.key!, ledger.rematchesOff);
      const decision = rematches.decideRematch(last, key, next);
      if (isRefusal(decision)) return decision;
      const seat = ledger.seatOf(key)!;
      const layout = rematches.layOutRematch(ledger, seat);
      const make = (): Created => ({ ...this.#firstEntry(hosted, ledger.options, layout), after: last.id });
      return { next, name: ledger.seats[seat]!.name, make };
    });
    if (isRefusal(plan)) return plan;
    const { next, name, make } = plan;
    const refusal =
      (await this.#create(next, quota, make)) ??
      (await this.#change(ask, (last) => rematches.decideRematch(last, key, next)));
    if (refusal) return refusal;
    const seated = await this.rooms.get(next).change(
      (found) => rematches.decideAgree(found, key, name),
      ({ ledger }) => ({ table: next, seat: ledger.seatOf(key)! }),
    );
    if (!isRefusal(seated)) await this.#notifier?.carryOver(key, ask.table, next);
    return seated;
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

  #deal({ game }: HostedGame, options: unknown, seatCount: number): Dealt {
    return {
      rulesVersion: game.rulesVersion ?? 1,
      options,
      setup: deal(game, options, seatCount, this.#dealers),
    };
  }

  #firstEntry(hosted: HostedGame, options: unknown, layout: seats.Layout): Created {
    const dealt = this.#deal(hosted, options, layout.seats.length);
    return { type: 'created', game: hosted.game.id ?? 'game', ...dealt, ...layout };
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
