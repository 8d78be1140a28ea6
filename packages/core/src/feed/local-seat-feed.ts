import type { Observable } from 'rxjs';
import type { EventOf, Game, GameRequest, MoveOf, ViewOf } from '../game/game.js';
import type { Verdict } from '../game/verdict.js';
import { InputError } from '../input/input-error.js';
import type { PlayedMove } from '../loop/game-action-processor.js';
import type { Question } from '../loop/open-prompt.js';
import type { DrivenFeed } from '../loop/seat-driver.js';
import type { SeatInfo } from '../records/record-data.js';
import type { GameRecord } from '../records/record.js';
import type { Emitter } from '../streams/emitter.js';
import type { FeedSource, GamePosition, LogEntry, SeatFeed } from './seat-feed.js';

/** What decides on a seat's moves, undos and redos. */
export interface Authority<G extends Game> {
  requestOf(seat: number): GameRequest<MoveOf<G>> | undefined;
  /** Changes with each move, undo and redo of `seat`. */
  markOf(seat: number): number;
  /** For `seat`, or else for whoever moved last. */
  undoVerdict(seat?: number): Verdict;
  redoVerdict(seat?: number): Verdict;
  send(move: unknown, seat: number, onSettled?: (verdict: Verdict) => void): void;
  undo(seat: number): Verdict;
  redo(seat: number): Verdict;
}

/** The whole game, as far as a seat's feed reaches into it. */
export interface FeedHost<G extends Game> {
  readonly source: FeedSource<G> & { readonly record: GameRecord<G>; view(seat: number): ViewOf<G> };
  readonly authority: Authority<G>;
  readonly changed: Emitter;
  readonly moves: Emitter<PlayedMove<G>>;
  /** Its first `moveCount` entries lead to the present position. */
  played(): readonly PlayedMove<G>[];
  /** Whether `move` is among those entries. */
  readonly stands: (move: PlayedMove<G>) => boolean;
  entryAt(index: number, seat: number): LogEntry<G>;
  questionFor(request: GameRequest<MoveOf<G>>): Question<G>;
}

function asSeenBy<Move>(seat: number, request: GameRequest<Move>): GameRequest<Move> {
  if (request.seat === seat || (request.kind === 'action' && !request.timeout)) return request;
  const { timeout: _timeout, ...open } = request;
  if (open.kind === 'action') return open;
  return {
    kind: 'reward',
    seat: open.seat,
    turn: open.turn,
    options: [],
    ...(open.optional && { optional: true }),
  };
}

/** A seat's feed of a game that runs in this program. Each run makes one for each seat, so it builds its members late. */
export class LocalSeatFeed<G extends Game> implements SeatFeed<G>, DrivenFeed<G> {
  readonly game: G;
  readonly seat: number;
  readonly seats: readonly SeatInfo[] | undefined;
  readonly isLive: boolean;
  readonly isSending: boolean = false;

  readonly #host: FeedHost<G>;
  #people: readonly number[] | undefined;
  #state$: Observable<GamePosition<G>> | undefined;
  #view$: Observable<ViewOf<G>> | undefined;
  #entries$: Observable<LogEntry<G>> | undefined;
  #events$: Observable<EventOf<G>> | undefined;
  #position: { readonly whole: GamePosition<G>; readonly own: GamePosition<G> } | undefined;
  #log: readonly LogEntry<G>[] = [];
  /** The move behind each entry of the log. */
  readonly #logged: PlayedMove<G>[] = [];

  constructor(host: FeedHost<G>, seat: number) {
    const { source } = host;
    this.#host = host;
    this.game = source.game;
    this.seat = seat;
    this.seats = source.seats;
    this.isLive = source.isLive;
  }

  get people(): readonly number[] {
    return (this.#people ??= this.#host.source.people.filter((seat) => seat === this.seat));
  }

  get state$(): Observable<GamePosition<G>> {
    return (this.#state$ ??= this.#host.changed.watch(() => this.state));
  }

  get view$(): Observable<ViewOf<G>> {
    return (this.#view$ ??= this.#host.changed.watch(() => this.view()));
  }

  get entries$(): Observable<LogEntry<G>> {
    return (this.#entries$ ??= this.#host.moves.observe((move) => this.#entriesOf(move)));
  }

  get events$(): Observable<EventOf<G>> {
    return (this.#events$ ??= this.#host.moves.observe(
      (move) => this.#entriesOf(move)[0]?.events ?? [],
      this.#host.stands,
    ));
  }

  get ownRequest(): GameRequest<MoveOf<G>> | undefined {
    return this.#host.authority.requestOf(this.seat);
  }

  get mark(): number {
    return this.#host.authority.markOf(this.seat);
  }

  get state(): GamePosition<G> {
    const { source, authority } = this.#host;
    const whole = source.state;
    if (this.#position?.whole === whole) return this.#position.own;
    const requests = whole.requests.map((request) => asSeenBy(this.seat, request));
    const own = {
      moveCount: whole.moveCount,
      request: requests[0] ?? null,
      requests,
      outcome: whole.outcome,
      undo: authority.undoVerdict(this.seat),
      redo: authority.redoVerdict(this.seat),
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
      log.push(this.#host.entryAt(index, this.seat));
      this.#logged.push(played[index]!);
    }
    this.#log = log;
    return log;
  }

  questionFor(request: GameRequest<MoveOf<G>>): Question<G> {
    return this.#host.questionFor(request);
  }

  send(move: MoveOf<G>, onSettled?: (verdict: Verdict) => void): void {
    this.#host.authority.send(move, this.seat, onSettled);
  }

  undo(): Verdict {
    return this.#host.authority.undo(this.seat);
  }

  redo(): Verdict {
    return this.#host.authority.redo(this.seat);
  }

  async fetchRecord(): Promise<GameRecord<G>> {
    if (!this.state.request) return this.#host.source.record;
    throw new InputError('not-over', 'The record is kept back until the game is over.');
  }

  #entriesOf(move: PlayedMove<G>): LogEntry<G>[] {
    const host = this.#host;
    return host.stands(move) ? [host.entryAt(host.played().lastIndexOf(move), this.seat)] : [];
  }
}
