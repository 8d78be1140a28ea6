import type { Observable } from 'rxjs';
import { copyData, ViewCopier } from '../game/copy-data.js';
import { viewOf } from '../game/game.js';
import type { EventOf, Game, Outcome, GameRequest, MoveOf, ViewOf } from '../game/game.js';
import type { Verdict } from '../game/verdict.js';
import { InputError } from '../input/input-error.js';
import { requestOf, type PlayedMove, type Position } from '../loop/play-move.js';
import type { Question } from '../loop/open-prompt.js';
import type { DrivenFeed } from '../loop/seat-driver.js';
import type { SeatInfo } from '../records/record-data.js';
import type { GameRecord } from '../records/record.js';
import type { Emitter } from '../streams/emitter.js';
import type { ErrorChannel } from '../streams/error-channel.js';
import type { FeedSource, GamePosition, LogEntry, SeatFeed } from './seat-feed.js';

/** The moves of a game, and the position that is shown. */
export interface Line<G extends Game> extends Position<G> {
  /** Its first `moveCount` entries lead to that position. */
  readonly played: readonly PlayedMove<G>[];
  readonly moveCount: number;
  /** At the end, where it may differ from what the rules give. */
  readonly outcome?: Outcome;
  /** For `seat`, or else for whoever moved last. */
  undoVerdict(seat?: number): Verdict;
  redoVerdict(seat?: number): Verdict;
}

/** The whole game, as far as a seat's feed reaches into it. */
interface FeedHost<G extends Game> extends FeedSource<G> {
  readonly record: GameRecord<G>;
  readonly line: Line<G>;
  readonly changed: Emitter;
  readonly moves: Emitter<PlayedMove<G>>;
  readonly errors: ErrorChannel;
  readonly givesCopies: boolean;
  /** Whether `move` is among those that lead to the present position. */
  readonly stands: (move: PlayedMove<G>) => boolean;
  handOut<Value>(value: Value): Value;
  send(move: unknown, seat: number, onSettled?: (verdict: Verdict) => void): void;
  undo(seat: number): Verdict;
  redo(seat: number): Verdict;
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
  mark = 0;

  readonly #host: FeedHost<G>;
  readonly #copier = new ViewCopier();
  #people: readonly number[] | undefined;
  #state$: Observable<GamePosition<G>> | undefined;
  #view$: Observable<ViewOf<G>> | undefined;
  #entries$: Observable<LogEntry<G>> | undefined;
  #events$: Observable<EventOf<G>> | undefined;
  #position: GamePosition<G> | undefined;
  #trueView: ViewOf<G> | undefined;
  #view: ViewOf<G> | undefined;
  #log: readonly LogEntry<G>[] = [];
  /** The move behind each entry of the log. */
  readonly #logged: PlayedMove<G>[] = [];
  /** A player may first look at its view when the game has gone on. */
  readonly #copyView = (view: ViewOf<G>): ViewOf<G> =>
    view === this.#trueView ? this.view() : copyData(view);

  constructor(host: FeedHost<G>, seat: number) {
    this.#host = host;
    this.game = host.game;
    this.seat = seat;
    this.seats = host.seats;
    this.isLive = host.isLive;
  }

  get people(): readonly number[] {
    return (this.#people ??= this.#host.people.filter((seat) => seat === this.seat));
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
    return requestOf(this.#host.line, this.seat);
  }

  get state(): GamePosition<G> {
    if (this.#position) return this.#position;
    const { state, line } = this.#host;
    const requests = state.requests.map((request) => asSeenBy(this.seat, request));
    return (this.#position = {
      moveCount: state.moveCount,
      request: requests[0] ?? null,
      requests,
      outcome: state.outcome,
      undo: line.undoVerdict(this.seat),
      redo: line.redoVerdict(this.seat),
    });
  }

  /** The view that shares objects with the state. Only the rules may be given it. */
  get trueView(): ViewOf<G> {
    return (this.#trueView ??= viewOf(this.game, this.#host.line.state, this.seat));
  }

  /** The same, unless a holder of its copy could have changed it. */
  get untouchedView(): ViewOf<G> | undefined {
    return this.#copier.mayShare ? undefined : this.trueView;
  }

  /** Forgets what it has worked out of the last position. */
  commit(): void {
    this.#position = this.#trueView = this.#view = undefined;
  }

  feedFor(seat: number): this {
    if (seat !== this.seat) throw new Error(`The feed of seat ${this.seat} cannot show seat ${seat}.`);
    return this;
  }

  view(seat: number = this.seat): ViewOf<G> {
    const { trueView } = this.feedFor(seat);
    return (this.#view ??= this.#host.givesCopies ? this.#copier.copy(trueView) : trueView);
  }

  log(): readonly LogEntry<G>[] {
    const { played, moveCount } = this.#host.line;
    // An undo replaces every move after the one that it removes, so the last match ends the common part.
    let kept = Math.min(this.#logged.length, moveCount);
    while (kept > 0 && this.#logged[kept - 1] !== played[kept - 1]) kept--;
    if (kept === moveCount && kept === this.#log.length) return this.#log;
    const log = this.#log.slice(0, kept);
    this.#logged.length = kept;
    for (let index = kept; index < moveCount; index++) {
      log.push(this.entryOf(played[index]!, index));
      this.#logged.push(played[index]!);
    }
    this.#log = log;
    return log;
  }

  /** What the seat may know of a move. */
  entryOf({ request, events }: PlayedMove<G>, index: number): LogEntry<G> {
    const { game, errors } = this.#host;
    const known = game.filterEvent
      ? events
          .map((event) => errors.attempt(() => game.filterEvent!(event, this.seat), null))
          .filter((event) => event !== null)
      : events;
    return { index, seat: request.seat, turn: request.turn, events: this.#host.handOut(known) };
  }

  questionFor(request: GameRequest<MoveOf<G>>): Question<G> {
    const mayChange = this.game.requests !== undefined;
    return { request, trueView: this.trueView, copyView: this.#copyView, mayChange };
  }

  send(move: MoveOf<G>, onSettled?: (verdict: Verdict) => void): void {
    this.#host.send(move, this.seat, onSettled);
  }

  undo(): Verdict {
    return this.#host.undo(this.seat);
  }

  redo(): Verdict {
    return this.#host.redo(this.seat);
  }

  async fetchRecord(): Promise<GameRecord<G>> {
    if (!this.state.request) return this.#host.record;
    throw new InputError('not-over', 'The record is kept back until the game is over.');
  }

  #entriesOf(move: PlayedMove<G>): LogEntry<G>[] {
    const host = this.#host;
    return host.stands(move) ? [this.entryOf(move, host.line.played.lastIndexOf(move))] : [];
  }
}
