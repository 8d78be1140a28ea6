import { connect, describeServer, PROTOCOL } from '@turnsmith/client';
import type {
  Connection,
  RemoteSession,
  SeatRequest,
  ServerInfo,
  TableInfo,
  TableSummary,
} from '@turnsmith/client';
import {
  english,
  GameAbortedError,
  HumanPlayer,
  HumanPlayerActionCreationManager,
  InputError,
  phrase,
  type Phrase,
} from '@turnsmith/core';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { rewriteAddress } from '../app/navigation.js';
import type { Catalog } from '../games/catalog.js';
import type { GameEntry } from '../games/game-entry.js';
import type { Memory } from '../settings/memory.js';
import { serverUrl } from './addresses.js';
import { codeOf, isPassing } from './failures.js';
import { outOfDate } from './error-page.js';
import { lossOf, SEAT_LOSSES, type SeatLoss } from './seat-loss.js';
import { SeatTaker } from './seat-taker.js';
import { Tickets, type Ticket } from './tickets.js';
import { ownLabelOf } from './wording.js';

/** A table that is open, from a seat or for watching. */
export interface OpenTable {
  readonly entry: GameEntry;
  readonly server: ServerInfo;
  readonly connection: Connection;
  readonly session: RemoteSession;
  readonly manager: HumanPlayerActionCreationManager;
  /** Absent for an onlooker. */
  readonly ticket: Ticket | undefined;
  /** Why an onlooker has no seat, if they expected one. */
  readonly whyUnseated: Phrase | null;
}

export type TableConnectionState =
  | { readonly stage: 'connecting' | 'unreachable' }
  | { readonly stage: 'failed'; readonly error: unknown }
  | {
      readonly stage: 'unseated';
      readonly entry: GameEntry;
      readonly connection: Connection;
      readonly summary: TableSummary;
      readonly loss: SeatLoss | null;
    }
  | { readonly stage: 'open'; readonly openTable: OpenTable }
  /** This browser has asked the others for a seat whose token it has lost. */
  | { readonly stage: 'asking'; readonly summary: TableSummary; readonly request: SeatRequest }
  /** This browser's seat here is taken by agreeing to a rematch at the table before. */
  | { readonly stage: 'invited'; readonly last: Ticket };

const LOOK_AGAIN_MS = 1500;

function notLetIn({ status }: TableSummary): InputError {
  const cause = phrase(
    status === 'playing'
      ? 'Someone said no, the seat is in use in another browser, or the server was down during the wait.'
      : 'The game is no longer going on.',
  );
  return new InputError('not-let-in', cause);
}

/** One page's connection to an online table. It finds the server, offers a seat if the browser has none, and opens the table. */
export class TableConnection {
  readonly state: StoreApi<TableConnectionState> = createStore<TableConnectionState>(() => ({
    stage: 'connecting',
  }));
  readonly #table: string;
  #seat: number | undefined;
  readonly #catalog: Catalog;
  readonly #tickets: Tickets;
  readonly #taker: SeatTaker;
  #connection: Connection | undefined;
  #loss: SeatLoss | null = null;
  #wasOfferedSeat = false;
  #lookNow = (): void => {};

  /** `seat` chooses among several that this browser holds. */
  constructor(table: string, seat: number | undefined, catalog: Catalog, memory: Memory) {
    this.#table = table;
    this.#seat = seat;
    this.#catalog = catalog;
    this.#tickets = new Tickets(memory);
    this.#taker = new SeatTaker(memory);
  }

  /** Returns the function that closes the connection. The seat stays the person's. */
  start(): () => void {
    const ended = new AbortController();
    void this.#keepTrying(ended.signal);
    return () => ended.abort();
  }

  async sitDown(name: string): Promise<void> {
    try {
      await this.#taker.claim(this.#connection!, this.#table, name);
      this.#loss = null;
      // The page may have found the seat, and opened the table, before this answer came.
      if (this.state.getState().stage === 'unseated') this.state.setState({ stage: 'connecting' }, true);
    } finally {
      this.#lookNow();
    }
  }

  async withdrawRequest(): Promise<void> {
    await this.#taker.withdrawRequests(this.#connection!, this.#table).finally(() => this.#lookNow());
  }

  async #keepTrying(signal: AbortSignal): Promise<void> {
    const show = (state: TableConnectionState): void => {
      if (!signal.aborted) this.state.setState(state, true);
    };
    let server: ServerInfo | undefined;
    while (!signal.aborted) {
      try {
        server ??= await this.#connect(signal);
        await this.#look(server, show);
      } catch (error) {
        if (isPassing(error)) show({ stage: 'unreachable' });
        else if (['no-seat', 'seat-replaced'].includes(codeOf(error))) show({ stage: 'connecting' });
        else return show({ stage: 'failed', error });
      }
      await new Promise<void>((resolve) => {
        this.#lookNow = resolve;
        setTimeout(resolve, LOOK_AGAIN_MS);
      });
    }
  }

  async #connect(signal: AbortSignal): Promise<ServerInfo> {
    const server = await describeServer(serverUrl());
    signal.throwIfAborted();
    if (server.protocol !== PROTOCOL.version) throw outOfDate();
    const connection = connect(serverUrl());
    signal.addEventListener('abort', () => connection.close());
    this.#connection = connection;
    return server;
  }

  async #look(server: ServerInfo, show: (state: TableConnectionState) => void): Promise<void> {
    const table = this.#table;
    const held = this.#tickets.find(table, this.#seat);
    const connection = this.#connection!;
    const requests = this.#taker.requestsAt(table);
    const [summary] = await connection.describeTables([{ table, token: held?.token }]);
    if (!summary)
      throw new InputError('no-table', 'There is no such table. Check the link, or ask for a new one.');
    if (!this.#catalog.ids.includes(summary.game)) throw outOfDate();
    const entry = await this.#catalog.load(summary.game);

    if (held && summary.seat === null) {
      this.#tickets.forget(held);
      this.#loss = lossOf(held, summary);
      return this.#look(server, show);
    }
    // A seat may have been taken by a call whose answer was lost, or while the server was asked, here or in another tab.
    if (!held) await this.#taker.recoverClaims(connection);
    if (!held && summary.isRematch) await this.#taker.recoverRematch(connection, table);
    if (!held && this.#tickets.find(table)) return this.#look(server, show);
    const ticket = held && {
      ...held,
      seat: summary.seat!,
      label: ownLabelOf(entry.title, summary.seats, summary.seat!, english),
    };
    if (ticket) this.#tickets.keep(ticket);
    else {
      const request = await this.#taker.followRequests(connection, requests, summary);
      if (request === 'dropped') throw notLetIn(summary);
      if (request) return show({ stage: 'asking', summary, request });
      const last = await this.#lastTable(summary);
      if (last) return show({ stage: 'invited', last });
      const hasRoom = summary.status === 'waiting' && summary.seats.includes(null);
      this.#wasOfferedSeat ||= hasRoom;
      if (hasRoom || !summary.canBeWatched)
        return show({ stage: 'unseated', entry, connection, summary, loss: this.#loss });
    }

    const manager = new HumanPlayerActionCreationManager(entry.constructors);
    const seated = ticket && {
      token: ticket.token,
      player: new HumanPlayer(),
      actionManager: manager,
      store: this.#tickets.movesOf(ticket),
    };
    const session = await connection.open({ game: entry.game, table, ...seated });
    const whyUnseated = ticket ? null : this.#whyUnseated(summary);
    show({ stage: 'open', openTable: { entry, server, connection, session, manager, ticket, whyUnseated } });
    if (ticket) this.#followSeat(session, ticket, entry);
    await keepRunning(session);
  }

  /** Keeps the ticket true, since people come and go before the start, and change places at it. */
  #followSeat(session: RemoteSession, ticket: Ticket, { title }: GameEntry): void {
    session.info$.subscribe(({ seats }) => {
      const { seat } = session;
      this.#tickets.update(ticket, { seat, label: ownLabelOf(title, seats, seat, english) });
      if (this.#seat === undefined || this.#seat === seat) return;
      this.#seat = seat;
      rewriteAddress(this.#tickets.linkTo({ ...ticket, seat }));
    });
  }

  #whyUnseated({ status }: TableSummary): Phrase | null {
    if (this.#loss) return phrase(SEAT_LOSSES[this.#loss]);
    if (!this.#wasOfferedSeat) return null;
    return phrase(
      status === 'waiting'
        ? 'The last seat was taken before you sat down, so you are watching.'
        : 'The game started before you sat down, so you are watching.',
    );
  }

  async #lastTable({ seats }: TableSummary): Promise<Ticket | undefined> {
    if (!seats.some((seat) => seat?.invited)) return undefined;
    const connection = this.#connection!;
    const held = this.#tickets.all();
    const summaries = await connection.describeTables(held);
    const before = held.filter((_, index) => summaries[index]?.rematch?.table === this.#table);
    // A rematch keeps the tokens, but not the seats' numbers.
    const here = await connection.describeTables(before.map(({ token }) => ({ table: this.#table, token })));
    return before.find((_, index) => typeof here[index]?.seat === 'number');
  }
}

/** Runs a session for as long as its page is right, and then rejects with the cause. */
function keepRunning(session: RemoteSession): Promise<never> {
  return new Promise((_, reject) => {
    session.link$.subscribe(({ error }) => error && reject(error));
    session.info$.subscribe(({ status, seats }) => {
      const isSeatOnOffer = session.people.length === 0 && status === 'waiting' && seats.includes(null);
      if (!isSeatOnOffer) return;
      reject(new InputError('no-seat', 'A seat has opened.'));
      session.close();
    });
    // A run ends when its table is set aside, and such a table may go on.
    let lastStatus: TableInfo['status'] | undefined;
    session.info$.subscribe(({ status }) => {
      const mustRun = lastStatus === undefined || lastStatus === 'stopped';
      lastStatus = status;
      if (!mustRun) return;
      session.run().catch((error: unknown) => {
        if (!(error instanceof GameAbortedError) && codeOf(error) !== 'table-stopped') reject(error);
      });
    });
  });
}
