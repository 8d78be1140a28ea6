import type { ActionPlayer, Game, HumanPlayer } from '@turnsmith/core';
import {
  distinctUntilChanged,
  filter,
  firstValueFrom,
  of,
  timeout,
  type Observable,
  type Unsubscribable,
} from 'rxjs';
import { call, PATIENCE_MS, unreachable, whenOnline } from './call.js';
import { Channel, type ConnectionStatus } from './channel.js';
import type { Calls } from './protocol/messages.js';
import type { Choices, ClockSettings, PushAddress, TableSummary } from './protocol/table-info.js';
import { randomHex } from './random-hex.js';
import { errorOf } from './refusals.js';
import { RemoteSeat, type SeatOptions } from './remote-seat.js';
import type { MoveStore, RemoteSession, SeatTicket } from './remote-session.js';
import { TableWindow } from './table-window.js';

/** Options of `createTable`. */
export interface NewTable {
  /** The game's `id`. */
  readonly game: string;
  /** The game's options. The server deals, so a seed or an order in them is ignored. */
  readonly setup?: unknown;
  /** `null` is an open seat. The creator takes the first that has a name and is no bot. */
  readonly seats: readonly ({ readonly name: string; readonly bot?: string } | null)[];
  /** Default: none. */
  readonly clock?: ClockSettings | null;
  /** Whether hints stay on although several people play. Default: false. */
  readonly allowHints?: boolean;
  /** Whether the seats change places by lot as the game starts, and move up by one in each rematch. Default: false. */
  readonly drawOrder?: boolean;
  /** Whether strangers may find it among the open tables. Default: false. */
  readonly listed?: boolean;
  /** Up to 16 short values that anyone with the invite may read, which is not so of `setup`. Default: none. */
  readonly choices?: Choices;
  /** From `createSeatToken`. A call with a token that has set up a table gives that table again. Default: a new one. */
  readonly token?: string;
}

/** Options of `open`. */
export interface OpenOptions<G extends Game> {
  readonly game: G;
  readonly table: string;
  /** Without it, the session is an onlooker's. */
  readonly token?: string;
  /** Ignored, since the token names the seat. It lets a whole `SeatTicket` be spread in. */
  readonly seat?: number;
  /** Who answers for the seat while `run()` runs. */
  readonly player?: ActionPlayer<NoInfer<G>> | HumanPlayer;
  /** A `HumanPlayerActionCreationManager`. A `HumanPlayer` is registered with it while the game runs. */
  readonly actionManager?: { readonly registerPlayer: (player: HumanPlayer<NoInfer<G>>) => Unsubscribable };
  /**
   * Keeps what was confirmed until the server has answered, so that `run()` of a later session goes on with it.
   * Sessions of one seat may share it. Default: it lasts as long as this session.
   */
  readonly store?: MoveStore;
}

/**
 * One socket to a server, for any number of tables. A refused call rejects with an `InputError`, and so does one
 * that finds no server within 15 seconds. After the codes `unreachable` and `unconfirmed` it may have been carried out.
 */
export interface Connection {
  readonly status: ConnectionStatus;
  /** The status at once, then each change. */
  readonly status$: Observable<ConnectionStatus>;
  /** Sets up a table. The game starts when no seat is open. */
  createTable(options: NewTable): Promise<SeatTicket>;
  /** Sits down in `seat`, or else in the first open one. */
  claimSeat(options: {
    readonly table: string;
    readonly name: string;
    readonly seat?: number;
    /** From `createSeatToken`. A call with a token that holds a seat here gives that seat again. Default: a new one. */
    readonly token?: string;
  }): Promise<SeatTicket>;
  /**
   * For someone who has lost their token: asks the other people to let the new `token` hold `seat`. `describeTables`
   * with that token tells how it goes. If the code has gone from `seatRequests` and there is no seat, the answer is no.
   */
  askForSeat(options: SeatTicket): Promise<{ readonly code: string }>;
  /** Ends the request that was made with this `token`. */
  withdrawSeatRequest(options: Pick<SeatTicket, 'table' | 'token'>): Promise<void>;
  /** Up to 50 tables that their hosts have listed, and at which a seat is open. */
  listOpenTables(options?: { readonly game?: string }): Promise<readonly TableSummary[]>;
  /** Has the server send these seats' notices to a browser, by Web Push. A seat that is no more is passed over. */
  subscribe(address: PushAddress, tables: readonly Pick<SeatTicket, 'table' | 'token'>[]): Promise<void>;
  /** Stops all notices to the browser whose subscription has this endpoint. */
  unsubscribe(endpoint: string): Promise<void>;
  /** How each table stands, or `null` for one that does not exist. */
  describeTables(
    tables: readonly { readonly table: string; readonly token?: string }[],
  ): Promise<(TableSummary | null)[]>;
  /** Follows a table from one seat, or as an onlooker. */
  open<G extends Game>(options: OpenOptions<G>): Promise<RemoteSession<G>>;
  /** Closes every session, and the socket. */
  close(): void;
}

const TOKEN_BYTES = 24;
const TABLES_A_CALL = 50;

/**
 * A new secret for one seat. Store it before you pass it to `createTable` or `claimSeat`: if the answer is lost,
 * the same call with the same token finds the seat again, and makes no second one.
 * @example
 * const token = (localStorage.token ??= createSeatToken());
 * const mine = await server.claimSeat({ table, name: 'South', token });
 */
export function createSeatToken(): string {
  return randomHex(TOKEN_BYTES);
}

/** Leaves out whatever else a caller's tickets hold, and cuts them into as many lists as calls are needed. */
function inCalls<Token>(
  tables: readonly { readonly table: string; readonly token?: Token }[],
): { table: string; token: Token }[][] {
  return Array.from({ length: Math.ceil(tables.length / TABLES_A_CALL) }, (_, index) =>
    tables
      .slice(index * TABLES_A_CALL, (index + 1) * TABLES_A_CALL)
      .map(({ table, token }) => ({ table, token: token as Token })),
  );
}

async function firstPicture(window: TableWindow): Promise<void> {
  const answered = window.changed$.pipe(
    filter(() => window.picture !== null || window.closedBy !== null),
    timeout({ first: PATIENCE_MS, with: () => of(undefined) }),
  );
  await firstValueFrom(answered);
  if (window.picture) return;
  const { closedBy } = window;
  window.close();
  throw closedBy ? errorOf(closedBy) : unreachable();
}

/**
 * Connects to a Turnsmith server, and keeps reconnecting until `close()`.
 * @example
 * const server = connect('http://127.0.0.1:4747');
 * const mine = await server.createTable({ game: 'nim', seats: [{ name: 'North' }, null] });
 * const session = await server.open({ game: nim, ...mine, player, actionManager });
 * const outcome = await session.run();
 */
export function connect(url: string | URL): Connection {
  const windows = new Map<number, { readonly window: TableWindow; session?: RemoteSeat }>();
  let opened = 0;
  const channel = new Channel(url, {
    update: (id, update) => windows.get(id)?.window.onUpdate(update),
    closed: (id, reason) => windows.get(id)?.window.close(reason),
  });

  return {
    get status() {
      return channel.status;
    },
    status$: channel.status$.pipe(distinctUntilChanged()),
    async createTable({ token = createSeatToken(), ...options }) {
      return { ...(await call(channel, 'create', { ...options, token })), token };
    },
    async claimSeat({ table, name, seat, token = createSeatToken() }) {
      return { table, ...(await call(channel, 'claim', { table, name, seat, token })), token };
    },
    async describeTables(tables) {
      const summaries: (TableSummary | null)[] = [];
      for (const some of inCalls(tables))
        summaries.push(...(await call(channel, 'describe', { tables: some })));
      return summaries;
    },
    askForSeat: ({ table, seat, token }) => call(channel, 'askForSeat', { table, seat, token }),
    async withdrawSeatRequest({ table, token }) {
      await call(channel, 'withdrawSeatRequest', { table, token });
    },
    listOpenTables: ({ game } = {}) => call(channel, 'listOpen', { game }),
    async subscribe({ endpoint, keys }, tables) {
      // The server checks it.
      const address = { endpoint, keys } as Calls['subscribe']['ask']['address'];
      for (const some of inCalls(tables)) await call(channel, 'subscribe', { address, tables: some });
    },
    async unsubscribe(endpoint) {
      await call(channel, 'unsubscribe', { endpoint });
    },
    async open<G extends Game>({ game, table, token, player, actionManager, store }: OpenOptions<G>) {
      await whenOnline(channel, Date.now() + PATIENCE_MS);
      const id = opened++;
      const window = new TableWindow(channel, id, game, table, token);
      windows.set(id, { window });
      window.changed$.subscribe(() => window.closedBy && windows.delete(id));
      await firstPicture(window);
      const options = { game, player, actionManager, store } as SeatOptions;
      const session = new RemoteSeat(channel, window, token, options);
      if (!window.closedBy) windows.set(id, { window, session });
      return session as unknown as RemoteSession<G>;
    },
    close() {
      for (const { session } of windows.values()) session?.close();
      channel.close();
    },
  };
}
