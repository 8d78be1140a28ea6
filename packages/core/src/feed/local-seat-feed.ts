import type { Observable } from 'rxjs';
import type { EventOf, Game, GameRequest, ViewOf } from '../game/game.js';
import type { Verdict } from '../game/verdict.js';
import { InputError } from '../input/input-error.js';
import type { PlayedMove } from '../loop/game-action-processor.js';
import type { SeatInfo } from '../records/record-data.js';
import type { GameRecord } from '../records/record.js';
import type { Emitter } from '../streams/emitter.js';
import type { FeedSource, GamePosition, LogEntry, SeatFeed } from './seat-feed.js';

/** How one seat takes a move back and plays it again. */
export interface SeatHistory {
  undoVerdict(): Verdict;
  redoVerdict(): Verdict;
  undo(): Verdict;
  redo(): Verdict;
}

/** The whole game, as far as a seat's feed reaches into it. */
export interface FeedHost<G extends Game> {
  readonly source: FeedSource<G> & { readonly record: GameRecord<G>; view(seat: number): ViewOf<G> };
  readonly history: SeatHistory;
  readonly changed: Emitter;
  readonly moves: Emitter<PlayedMove<G>>;
  /** Its first `moveCount` entries lead to the present position. */
  played(): readonly PlayedMove<G>[];
  entryAt(index: number): LogEntry<G>;
}

function asSeenBy<Move>(seat: number, request: GameRequest<Move>): GameRequest<Move> {
  if (request.kind !== 'reward' || request.seat === seat) return request;
  return { kind: 'reward', seat: request.seat, turn: request.turn, options: [] };
}

/** A seat's window on a game that runs in this program. */
export class LocalSeatFeed<G extends Game> implements SeatFeed<G> {
  readonly game: G;
  readonly seat: number;
  readonly seats: readonly SeatInfo[] | undefined;
  readonly people: readonly number[];
  readonly isLive: boolean;
  readonly state$: Observable<GamePosition<G>>;
  readonly view$: Observable<ViewOf<G>>;
  readonly entries$: Observable<LogEntry<G>>;
  readonly events$: Observable<EventOf<G>>;

  readonly #host: FeedHost<G>;
  #position: { readonly whole: GamePosition<G>; readonly own: GamePosition<G> } | undefined;
  #log: readonly LogEntry<G>[] = [];
  /** The move behind each entry of the log. */
  readonly #logged: PlayedMove<G>[] = [];

  constructor(host: FeedHost<G>, seat: number) {
    const { source, changed, moves } = host;
    this.#host = host;
    this.game = source.game;
    this.seat = seat;
    this.seats = source.seats;
    this.people = source.people.includes(seat) ? [seat] : [];
    this.isLive = source.isLive;
    this.state$ = changed.watch(() => this.state);
    this.view$ = changed.watch(() => this.view());
    const indexOf = (move: PlayedMove<G>): number => host.played().lastIndexOf(move);
    const stands = (move: PlayedMove<G>): boolean =>
      indexOf(move) >= 0 && indexOf(move) < source.state.moveCount;
    const entriesOf = (move: PlayedMove<G>): LogEntry<G>[] =>
      stands(move) ? [host.entryAt(indexOf(move))] : [];
    this.entries$ = moves.observe(entriesOf);
    this.events$ = moves.observe((move) => entriesOf(move)[0]?.events ?? [], stands);
  }

  get state(): GamePosition<G> {
    const { source, history } = this.#host;
    const whole = source.state;
    if (this.#position?.whole === whole) return this.#position.own;
    const requests = whole.requests.map((request) => asSeenBy(this.seat, request));
    const own = {
      moveCount: whole.moveCount,
      request: requests[0] ?? null,
      requests,
      outcome: whole.outcome,
      undo: history.undoVerdict(),
      redo: history.redoVerdict(),
    };
    this.#position = { whole, own };
    return own;
  }

  feedFor(seat: number): SeatFeed<G> {
    if (seat !== this.seat) throw new Error(`The feed of seat ${this.seat} cannot show seat ${seat}.`);
    return this;
  }

  view(seat: number = this.seat): ViewOf<G> {
    return this.#host.source.view(this.feedFor(seat).seat);
  }

  log(): readonly LogEntry<G>[] {
    const played = this.#host.played();
    const { moveCount } = this.#host.source.state;
    // An undo replaces every move after the one that it removes, so the last match ends the common part.
    let kept = Math.min(this.#logged.length, moveCount);
    while (kept > 0 && this.#logged[kept - 1] !== played[kept - 1]) kept--;
    if (kept === moveCount && kept === this.#log.length) return this.#log;
    const log = this.#log.slice(0, kept);
    this.#logged.length = kept;
    for (let index = kept; index < moveCount; index++) {
      log.push(this.#host.entryAt(index));
      this.#logged.push(played[index]!);
    }
    this.#log = log;
    return log;
  }

  undo(): Verdict {
    return this.#host.history.undo();
  }

  redo(): Verdict {
    return this.#host.history.redo();
  }

  async fetchRecord(): Promise<GameRecord<G>> {
    if (!this.state.request) return this.#host.source.record;
    throw new InputError('not-over', 'The record is kept back until the game is over.');
  }
}
