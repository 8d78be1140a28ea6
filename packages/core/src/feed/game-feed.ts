import type { Observable } from 'rxjs';
import { copyData, ViewCopier } from '../game/copy-data.js';
import { outcomeOf, requestsOf, viewOf } from '../game/game.js';
import type { EventOf, Game, GameRequest, MoveOf, OutcomeOf, StateOf, ViewOf } from '../game/game.js';
import type { PlayedMove } from '../loop/game-action-processor.js';
import type { Question } from '../loop/open-prompt.js';
import type { SeatInfo } from '../records/record-data.js';
import type { GameRecord } from '../records/record.js';
import { Emitter } from '../streams/emitter.js';
import { ErrorChannel } from '../streams/error-channel.js';
import { LocalSeatFeed, type Authority, type FeedHost } from './local-seat-feed.js';
import type { FeedSource, GamePosition, LogEntry, SeatFeed } from './seat-feed.js';

/**
 * A whole game with all its secrets: a `GameSessionManager` or a `Replay`. Give a table `feedFor(seat)`.
 * Whatever it gives out is a copy, so changing that changes nothing in the game. Its streams never complete.
 */
export abstract class GameFeed<G extends Game = Game> implements FeedSource<G> {
  readonly game: G;
  /** Names and bots, if they were given. */
  readonly seats: readonly SeatInfo[] | undefined;

  readonly #changed = new Emitter();
  readonly #moves = new Emitter<PlayedMove<G>>();
  readonly #errors = new ErrorChannel();
  readonly #stands = (move: PlayedMove<G>): boolean =>
    this.moveCount > 0 && this.played.lastIndexOf(move, this.moveCount - 1) >= 0;
  #feedHost: FeedHost<G> | undefined;
  #position: GamePosition<G> | undefined;
  /** By seat, after the onlooker's. */
  readonly #feeds: LocalSeatFeed<G>[] = [];
  #views: ViewOf<G>[] | undefined;
  #trueViews: ViewOf<G>[] | undefined;
  readonly #viewCopiers: ViewCopier[] = [];

  /** The present position at once, then each new one. */
  readonly state$: Observable<GamePosition<G>> = this.#changed.watch(() => this.state);
  /** Each move as it is played, after its position is published. Resume, undo, redo and jumps emit nothing. */
  readonly moves$: Observable<PlayedMove<G>> = this.#moves.observe(
    (played) => [this.handOut(played)],
    this.#stands,
  );
  /** The events of `moves$`, unfiltered. Show a person `eventsFor` instead. */
  readonly events$: Observable<EventOf<G>> = this.#moves.observe(
    ({ events }) => this.handOut(events),
    this.#stands,
  );
  /** What `filterEvent` throws; that event is withheld. While no one subscribes, it goes to `console.error`. */
  readonly errors$: Observable<unknown> = this.#errors.errors$;

  protected constructor(game: G, seats: readonly SeatInfo[] | undefined) {
    this.game = game;
    this.seats = copyData(seats);
  }

  /** The record up to the present position. */
  abstract get record(): GameRecord<G>;
  protected abstract get trueState(): StateOf<G>;
  /** Its first `moveCount` entries lead to the present position. */
  protected abstract get played(): readonly PlayedMove<G>[];
  protected abstract get moveCount(): number;
  /** @internal */
  protected abstract readonly authority: Authority<G>;

  /** The present position. It holds every seat's reward options. */
  get state(): GamePosition<G> {
    if (this.#position) return this.#position;
    const requests = this.handOut(requestsOf(this.game, this.trueState));
    this.#position = {
      moveCount: this.moveCount,
      request: requests[0] ?? null,
      requests,
      outcome: requests.length > 0 ? null : this.standing,
      undo: this.authority.undoVerdict(),
      redo: this.authority.redoVerdict(),
    };
    return this.#position;
  }

  /** The scores so far, whether or not the game is over. */
  get standing(): OutcomeOf<G> {
    return this.handOut(outcomeOf(this.game, this.trueState));
  }

  /** The seats that people play at this screen. */
  get people(): readonly number[] {
    return this.seats?.flatMap(({ bot }, seat) => (bot ? [] : [seat])) ?? [];
  }

  /** Whether moves can be made. */
  get isLive(): boolean {
    return false;
  }

  /** All that a table for `seat` needs, and nothing that the seat may not know. */
  feedFor(seat: number): SeatFeed<G> {
    return this.localFeed(seat);
  }

  /** What `seat` knows now. The same object until the position changes. */
  view(seat: number): ViewOf<G> {
    if (!this.givesCopies) return this.trueView(seat);
    this.#views ??= [];
    const copier = (this.#viewCopiers[seat + 1] ??= new ViewCopier());
    return (this.#views[seat + 1] ??= copier.copy(this.trueView(seat)));
  }

  /** The view of `seat` at once, then at each new position. */
  viewsFor(seat: number): Observable<ViewOf<G>> {
    return this.feedFor(seat).view$;
  }

  /** The events of `moves$` that `seat` may know. */
  eventsFor(seat: number): Observable<EventOf<G>> {
    return this.feedFor(seat).events$;
  }

  /** All that `seat` may know of the moves so far, from the move with index `from` on. */
  logFor(seat: number, from = 0): LogEntry<G>[] {
    return this.played
      .slice(from, this.moveCount)
      .map((played, offset) => this.#entryOf(played, from + offset, seat));
  }

  /**
   * A subclass that changes nothing of what it reads, and passes none of it on, may do without copies.
   * @internal
   */
  protected get givesCopies(): boolean {
    return true;
  }

  /** @internal */
  protected handOut<Value>(value: Value): Value {
    return this.givesCopies ? copyData(value) : value;
  }

  /**
   * The view that shares objects with the state. Only the rules may be given it.
   * @internal
   */
  protected trueView(seat: number): ViewOf<G> {
    this.#trueViews ??= [];
    return (this.#trueViews[seat + 1] ??= viewOf(this.game, this.trueState, seat));
  }

  /** @internal */
  protected localFeed(seat: number): LocalSeatFeed<G> {
    this.#feedHost ??= {
      source: this,
      authority: this.authority,
      changed: this.#changed,
      moves: this.#moves,
      stands: this.#stands,
      played: () => this.played,
      entryAt: (index, reader) => this.#entryOf(this.played[index]!, index, reader),
      questionFor: (request) => this.#questionFor(request),
    };
    return (this.#feeds[seat + 1] ??= new LocalSeatFeed(this.#feedHost, seat));
  }

  /** Forgets the last position without telling anyone yet. */
  protected commit(): void {
    this.#position = this.#views = this.#trueViews = undefined;
  }

  protected publish(played?: PlayedMove<G>): void {
    this.#changed.emit();
    if (played) this.#moves.emit(played);
  }

  #questionFor(request: GameRequest<MoveOf<G>>): Question<G> {
    const trueView = this.trueView(request.seat);
    const state = this.trueState;
    // A player may first look at its view when the game has gone on.
    const copyView = (): ViewOf<G> =>
      this.trueState === state ? this.view(request.seat) : copyData(trueView);
    return { request, trueView, copyView, mayChange: this.game.requests !== undefined };
  }

  #entryOf({ request, events }: PlayedMove<G>, index: number, seat: number): LogEntry<G> {
    return { index, seat: request.seat, turn: request.turn, events: this.#known(events, seat) };
  }

  #known(events: readonly EventOf<G>[], seat: number): readonly EventOf<G>[] {
    const { game } = this;
    if (!game.filterEvent) return this.handOut(events);
    const known = events
      .map((event) => this.#errors.attempt(() => game.filterEvent!(event, seat), null))
      .filter((event) => event !== null);
    return this.handOut(known);
  }
}
