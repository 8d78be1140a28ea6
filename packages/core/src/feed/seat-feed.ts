import type { Observable } from 'rxjs';
import type { EventOf, Game, GameRequest, MoveOf, OutcomeOf, ViewOf } from '../game/game.js';
import type { Verdict } from '../game/verdict.js';
import type { SeatInfo } from '../records/record-data.js';
import type { GameRecord } from '../records/record.js';

/** Where a game stands. One immutable snapshot for each position. */
export interface GamePosition<G extends Game = Game> {
  /** How many moves lead here. */
  readonly moveCount: number;
  /** The first of `requests`, or `null` at the end. */
  readonly request: GameRequest<MoveOf<G>> | null;
  /** All that the game waits for, at most one request a seat. */
  readonly requests: readonly GameRequest<MoveOf<G>>[];
  /** `null` until the end. */
  readonly outcome: OutcomeOf<G> | null;
  /** Whether undo is possible, or why not. */
  readonly undo: Verdict;
  /** Whether redo is possible, or why not. */
  readonly redo: Verdict;
  /** Online only: `paused` while the table waits for its rules to be mended, `away` while the seat's person is. */
  readonly interruption?: 'paused' | 'away';
}

/** What a remote seat has sent, and its server has not answered. */
export interface WaitingStep<G extends Game = Game> {
  readonly kind: 'move' | 'undo' | 'redo';
  /** The move and what is planned after it. Empty for an undo or a redo. */
  readonly moves: readonly MoveOf<G>[];
}

/** What one seat may know of one move. */
export interface LogEntry<G extends Game = Game> {
  /** The move's place in the record, from 0. */
  readonly index: number;
  /** Who moved. */
  readonly seat: number;
  readonly turn: number;
  readonly events: readonly EventOf<G>[];
  /** Online: set if a bot made the move for a person who was away. */
  readonly isByStandIn?: boolean;
}

/** Whatever can give a table its feed: a session, a replay, a remote seat, or a seat's feed itself. */
export interface FeedSource<G extends Game = Game> {
  readonly game: G;
  /** Names and bots, if they were given. */
  readonly seats: readonly SeatInfo[] | undefined;
  /** The only seat that it can show, if there is only one. */
  readonly seat?: number;
  /** The seats that people play at this screen. */
  readonly people: readonly number[];
  /** False where no move can be made, as in a replay. */
  readonly isLive: boolean;
  /** The present position. */
  readonly state: GamePosition<G>;
  /** The present position at once, then each new one. It never completes. */
  readonly state$: Observable<GamePosition<G>>;
  /** Online only: what waits for the server's answer, if anything. */
  readonly waiting?: WaitingStep<G> | null;
  readonly waiting$?: Observable<WaitingStep<G> | null>;
  /** The feed of `seat`, or of an onlooker for `ONLOOKER`. The same object each time. */
  feedFor(seat: number): SeatFeed<G>;
}

/**
 * All that a table needs, and nothing that its seat may not know. In its position, another seat's request has
 * no `timeout` and no reward options, and undo and redo are this seat's.
 */
export interface SeatFeed<G extends Game = Game> extends FeedSource<G> {
  /** `ONLOOKER` for someone who only watches. */
  readonly seat: number;
  /** What the seat knows now. The same object until the position changes. Throws if asked for another seat. */
  view(seat?: number): ViewOf<G>;
  /** The view at once, then at each new position. */
  readonly view$: Observable<ViewOf<G>>;
  /** What the seat may know of the moves so far. The list and its entries keep their identity until they change. */
  log(): readonly LogEntry<G>[];
  /** The entry of each move as it is played, after its position. Resume, undo and jumps emit nothing. */
  readonly entries$: Observable<LogEntry<G>>;
  /** The events of `entries$`. */
  readonly events$: Observable<EventOf<G>>;
  /**
   * Plays a move for this seat. `onSettled` is told whether it was played, before the new position is published:
   * at once on one device, and online when the server has answered.
   */
  send(move: MoveOf<G>, onSettled?: (verdict: Verdict) => void): void;
  /** Takes back this seat's last action. `state.undo` gives the same verdict beforehand. */
  undo(): Verdict;
  /** Plays again what this seat took back. `state.redo` gives the same verdict beforehand. */
  redo(): Verdict;
  /** The whole record. Before the end it rejects with an `InputError`, since a record holds every secret. */
  fetchRecord(): Promise<GameRecord<G>>;
}
