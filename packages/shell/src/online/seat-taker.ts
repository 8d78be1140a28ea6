import { connect, createSeatToken } from '@turnsmith/client';
import type {
  Connection,
  NewTable,
  RemoteSession,
  SeatRequest,
  SeatTicket,
  TableSummary,
} from '@turnsmith/client';
import { InputError, type Game } from '@turnsmith/core';
import type { Memory } from '../settings/memory.js';
import { serverUrl } from './addresses.js';
import { codeOf, isPassing } from './failures.js';
import { PendingSeats } from './pending-seats.js';
import type { PendingClaim, PendingRequest, PendingSeat, PendingTable } from './pending-seats.js';
import { Tickets, type Ticket } from './tickets.js';

/** After this long, a call that has not reached the server never will. */
const IN_FLIGHT_MS = 60 * 60 * 1000;
/** People may take days to answer a request for a seat. */
const REQUEST_KEPT_MS = 60 * 24 * 60 * 60 * 1000;
const TABLE_UNCONFIRMED =
  'The server has not said whether your table is set up. Press again to find out. You will not get two.';

const isOld = ({ kind, askedAt }: PendingSeat): boolean =>
  Date.now() - askedAt > (kind === 'request' ? REQUEST_KEPT_MS : IN_FLIGHT_MS);

/** Whether the server has looked at a call and said no. After any other failure it may have been carried out. */
const isRefused = (error: unknown): boolean =>
  error instanceof InputError && !isPassing(error) && !['closed', 'reload'].includes(codeOf(error));

/** Whether the token that was described holds a seat, and not only one that is kept until its person agrees. */
export function isSeated(
  summary: TableSummary | null | undefined,
): summary is TableSummary & { readonly seat: number } {
  return typeof summary?.seat === 'number' && !summary.seats[summary.seat]?.invited;
}

/** The seat that a claim has got, if any. */
async function findSeat(
  connection: Connection,
  claim: PendingClaim | PendingRequest,
): Promise<SeatTicket | null> {
  const { table, token } = claim;
  const [summary] = await connection.describeTables([{ table, token }]);
  if (claim.kind === 'rematch')
    return summary?.rematch
      ? findSeat(connection, { ...claim, kind: 'claim', table: summary.rematch.table })
      : null;
  return isSeated(summary) ? { table, token, seat: summary.seat } : null;
}

/**
 * Makes every call that gives this browser a seat. Each stores its token before it asks, and asks again with
 * the same one, so that a lost answer neither loses the seat nor makes a second.
 */
export class SeatTaker {
  readonly #tickets: Tickets;
  readonly #pending: PendingSeats;
  /** Outlasts the stored copy, which another tab may settle while this page still offers a second press. */
  #lastTable: PendingTable | undefined;

  constructor(memory: Memory) {
    this.#tickets = new Tickets(memory);
    this.#pending = new PendingSeats(memory);
  }

  claim(connection: Connection, table: string, name: string): Promise<Ticket> {
    const earlier =
      this.#tickets.find(table) ??
      this.#pending.all().find((seat) => seat.kind === 'claim' && seat.table === table);
    const token = earlier?.token ?? createSeatToken();
    return this.#ask({ kind: 'claim', table, token, askedAt: Date.now() }, () =>
      connection.claimSeat({ table, name, token }),
    );
  }

  rematch(session: RemoteSession, { table, token }: Ticket): Promise<Ticket> {
    return this.#ask({ kind: 'rematch', table, token, askedAt: Date.now() }, () => session.rematch());
  }

  /** Asks the table's people for a seat whose token was lost. If they agree, `recoverClaims` makes the ticket. */
  async askForSeat(connection: Connection, table: string, seat: number): Promise<void> {
    const token = this.requestsAt(table).find((earlier) => earlier.seat === seat)?.token ?? createSeatToken();
    const request: PendingRequest = { kind: 'request', table, seat, token, askedAt: Date.now() };
    this.#pending.keep(request);
    try {
      const { code } = await connection.askForSeat(request);
      this.#pending.keep({ ...request, code });
    } catch (error) {
      if (isRefused(error)) this.#pending.forget(request);
      throw error;
    }
  }

  async withdrawRequests(connection: Connection, table: string): Promise<void> {
    for (const request of this.requestsAt(table)) {
      this.#pending.keep({ ...request, isWithdrawn: true });
      try {
        await connection.withdrawSeatRequest(request);
        this.#pending.forget(request);
      } catch (error) {
        if (isRefused(error)) this.#pending.keep(request);
        throw error;
      }
    }
  }

  requestsAt(table: string): PendingRequest[] {
    return this.#pending
      .all()
      .flatMap((seat) => (seat.kind === 'request' && seat.table === table ? [seat] : []));
  }

  /**
   * What has become of requests that have got no seat. They must have been read before `summary` was asked for, or one
   * that was made meanwhile would seem to be dropped.
   */
  async followRequests(
    connection: Connection,
    requests: readonly PendingRequest[],
    { table, seatRequests = [], isSetAside }: TableSummary,
  ): Promise<SeatRequest | 'dropped' | null> {
    // A paused table shows no requests, and keeps them.
    if (isSetAside) return null;
    for (const request of requests) {
      const open = seatRequests.find(({ seat }) => seat === request.seat);
      if (request.code !== undefined) {
        if (open?.code === request.code) return open;
        const isWanted = this.requestsAt(table).some((one) => one.code === request.code && !one.isWithdrawn);
        this.#pending.forget(request);
        return isWanted ? 'dropped' : null;
      }
      if (!open) continue;
      // The answer was lost, and only the server can tell whether the open request is this one.
      await this.askForSeat(connection, table, request.seat).catch((error: unknown) => {
        if (!isRefused(error)) throw error;
      });
      if (this.requestsAt(table).some(({ code }) => code === open.code)) return open;
    }
    return null;
  }

  /** The table of a game that was asked for a short while ago, with no answer. */
  pendingTable(game: string): PendingTable | undefined {
    return this.#pendingTables().find(({ options }) => options.game === game);
  }

  /** An earlier table that got no answer is taken up if its `form` is the same, and otherwise closed. */
  async create(game: Game, options: NewTable, form: string): Promise<Ticket> {
    const earlier = this.#lastTable ?? this.pendingTable(options.game);
    const table: PendingTable =
      earlier?.form === form
        ? { ...earlier, askedAt: Date.now() }
        : { kind: 'create', token: createSeatToken(), options, form, askedAt: Date.now() };
    const connection = connect(serverUrl());
    let mayExist = table.token === earlier?.token;
    connection.status$.subscribe((status) => (mayExist ||= status === 'online'));
    try {
      if (earlier && !mayExist && this.#pending.has(earlier))
        await this.#closeTable(connection, game, earlier);
      this.#lastTable = table;
      return await this.#askForTable(connection, table);
    } catch (error) {
      if (mayExist && isPassing(error)) throw new InputError('unconfirmed', TABLE_UNCONFIRMED);
      if (!mayExist) this.#pending.forget(table);
      throw error;
    } finally {
      connection.close();
    }
  }

  /** Makes a ticket of each seat that an unanswered claim, a rematch or a request has got. It takes no seat. */
  async recoverClaims(connection: Connection): Promise<void> {
    for (const claim of this.#pending.all()) {
      if (claim.kind === 'create') continue;
      const ticket = await findSeat(connection, claim);
      if (ticket) this.#tickets.keep(ticket);
      if (ticket || isOld(claim)) this.#pending.forget(claim);
    }
  }

  /** Makes a ticket for a rematch to which its person has agreed on another device. It has the earlier table's token. */
  async recoverRematch(connection: Connection, table: string): Promise<void> {
    const tokens = new Set(this.#tickets.all().map(({ token }) => token));
    const asked = Array.from(tokens, (token) => ({ table, token }));
    const summaries = await connection.describeTables(asked);
    this.#tickets.addMissing(asked.filter((_, index) => isSeated(summaries[index])));
  }

  /** Asks again for each table that got no answer. An old one is forgotten: no one was ever shown its invite. */
  async recoverTables(connection: Connection): Promise<void> {
    for (const seat of this.#pending.all()) {
      if (seat.kind === 'create' && isOld(seat)) this.#pending.forget(seat);
    }
    await Promise.allSettled(this.#pendingTables().map((table) => this.#askForTable(connection, table)));
  }

  #pendingTables(): PendingTable[] {
    return this.#pending.all().flatMap((seat) => (seat.kind === 'create' && !isOld(seat) ? [seat] : []));
  }

  async #ask(seat: PendingSeat, call: () => Promise<SeatTicket>): Promise<Ticket> {
    this.#pending.keep(seat);
    try {
      const ticket = await call();
      this.#tickets.keep(ticket);
      this.#pending.forget(seat);
      return ticket;
    } catch (error) {
      if (isRefused(error)) this.#pending.forget(seat);
      throw error;
    }
  }

  #askForTable(connection: Connection, table: PendingTable): Promise<Ticket> {
    return this.#ask(table, () => connection.createTable({ ...table.options, token: table.token }));
  }

  async #closeTable(connection: Connection, game: Game, table: PendingTable): Promise<void> {
    try {
      const ticket = await connection.createTable({ ...table.options, token: table.token });
      await (await connection.open({ game, ...ticket })).leave();
    } catch (error) {
      if (!isRefused(error)) throw error;
    }
    this.#pending.forget(table);
  }
}
