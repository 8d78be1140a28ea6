import type {
  Game,
  OutcomeOf,
  MoveOf,
  Refusal,
  RefusedMove,
  InputError,
  SeatFeed,
  WaitingStep,
} from '@turnsmith/core';
import type { Observable } from 'rxjs';
import type { ChatMessage, TableInfo } from './protocol/table-info.js';

/** The right to play one seat. Whoever has the token has the seat, so keep it out of addresses' queries and logs. */
export interface SeatTicket {
  readonly table: string;
  readonly seat: number;
  readonly token: string;
}

/** How a remote seat stands with its server. */
export interface LinkState {
  /** While `offline` it keeps trying, and shows the last position that it knew. `closed` is for good. */
  readonly status: 'online' | 'offline' | 'closed';
  /** Whether a move is on its way. It is not shown as made until the server has stored it. */
  readonly isSending: boolean;
  /** Why it is closed: `reload`, `no-seat`, `no-table` and so on, or `closed` after `close()`. */
  readonly error: InputError | null;
}

/** Holds one JSON value for one seat at one table, and gives it back at once. `undefined` is no value. */
export interface MoveStore {
  get(): unknown;
  set(value: unknown): void;
}

/** Something that was confirmed, and will not be played. */
export interface UnplayedStep<G extends Game = Game> {
  /** `rest` is the end of a plan whose beginning was played. */
  readonly kind: 'move' | 'rest' | 'undo' | 'redo';
  /** Empty for an undo or a redo. */
  readonly moves: readonly MoveOf<G>[];
  readonly reason: Refusal;
}

/** One seat's clock. */
export interface SeatClock {
  /** Milliseconds, as of when it last started or stopped. */
  readonly left: number;
  /** When it runs out, by this machine's `Date.now()`, or `null` while it stands still. */
  readonly endsAt: number | null;
}

/**
 * One seat at a table on a server, or an onlooker. Until `info.status` leaves `waiting` it has no requests, and
 * `view()` throws. Its `seat` can change at that moment, if the order is drawn or fewer start. Its streams never complete.
 */
export interface RemoteSession<G extends Game = Game> extends SeatFeed<G> {
  /** The table's id. */
  readonly table: string;
  /** The seats, who is connected, and how the table stands. */
  readonly info: TableInfo;
  readonly info$: Observable<TableInfo>;
  /** The latest hundred messages at least, the oldest first. An onlooker's is empty. */
  readonly chat: readonly ChatMessage[];
  readonly chat$: Observable<readonly ChatMessage[]>;
  readonly link: LinkState;
  readonly link$: Observable<LinkState>;
  /** One for each seat, or `null` without a clock. */
  readonly clocks: readonly SeatClock[] | null;
  readonly clocks$: Observable<readonly SeatClock[] | null>;
  /** The time for this seat's request, or `null` unless that has a `timeout`. */
  readonly timeout: SeatClock | null;
  readonly timeout$: Observable<SeatClock | null>;
  /** Since when the game has waited for its open requests, by this machine's `Date.now()`. An outage puts it later. */
  readonly waitingSince: number;
  readonly waitingSince$: Observable<number>;
  /** Each move, undo or redo that the server refused. The player is asked again if the seat still is. */
  readonly refusals$: Observable<RefusedMove>;
  /** What waits for the server's answer, if anything. */
  readonly waiting: WaitingStep<G> | null;
  readonly waiting$: Observable<WaitingStep<G> | null>;
  /**
   * What was confirmed and not played, until the seat's next action or `dismissUnplayed()`. It leaves out what the
   * rules turn down at once while the seat goes on being asked: the manager's `planDropped` tells of that.
   */
  readonly unplayed: readonly UnplayedStep<G>[];
  readonly unplayed$: Observable<readonly UnplayedStep<G>[]>;
  /** Empties `unplayed`, once the person has seen it. */
  dismissUnplayed(): void;

  /**
   * Asks the player whenever the seat is asked, and resolves with the outcome. A lost link only delays it. It
   * rejects with a `GameAbortedError` after `abort()` or `close()`, with the player's own error, or with an
   * `InputError` if the table stops or the link closes. It may be called again.
   */
  run(): Promise<OutcomeOf<G>>;
  /** Stops asking the player. The table goes on, and so does this feed. */
  abort(): void;
  /** Aborts, and stops following the table. The seat stays the person's. */
  close(): void;

  /** For the host, before the start: puts a bot in an open seat, or with `null` opens a seat again. */
  setSeat(seat: number, bot: { readonly name: string; readonly bot: string } | null): Promise<void>;
  /** For the host, before the start: lists the table as open for a while, or makes it private again. */
  setListed(isListed: boolean): Promise<void>;
  /** For the host: starts with those who are seated, if the game allows that number of `players`. */
  startNow(): Promise<void>;
  /** Before the start it frees the seat, and the host's leaving ends the table. Afterwards a bot carries on. */
  leave(): Promise<void>;
  /** Takes the seat back from the bot that has carried on. */
  takeSeatBack(): Promise<void>;
  /**
   * Concedes, for good. With two seats or two teams, the other wins at once. With more, a bot carries on and the seat
   * cannot win.
   */
  resign(): Promise<void>;
  /** Ends the game with no result, while `info.canBeCalledOff`. */
  callOff(): Promise<void>;
  /** At a table with no clock, a day after `waitingSince`: lets a bot carry on for a person whom the game waits for. */
  handOver(seat: number): Promise<void>;
  /** Says yes or no to one of `info.seatRequests`. */
  answerSeatRequest(code: string, isAgreed: boolean): Promise<void>;
  /** Writes to the other seats: at most 300 characters, and five messages in ten seconds. */
  say(text: string): Promise<void>;
  /** For the host: erases all messages so far, from the database too. */
  eraseChat(): Promise<void>;
  /** After the end: asks for, or agrees to, a new deal with the same people. It starts once all have agreed. */
  rematch(): Promise<SeatTicket>;
  /** Says no to the rematch on offer, or withdraws one's own. Another can then be asked for. */
  declineRematch(): Promise<void>;
}
