import type { Observable } from 'rxjs';
import { Emitter } from '../streams/emitter.js';
import { outcomeOf } from '../game/game.js';
import type { EventOf, Game, GameRequest, MoveOf, OutcomeOf, StateOf, ViewOf } from '../game/game.js';
import type { Verdict } from '../game/verdict.js';
import type { GameRecord, SeatInfo } from '../records/record.js';
import type { PlayedMove } from './game-action-processor.js';

/** Where a game stands. One immutable snapshot for each position. */
export interface GamePosition<G extends Game = Game> {
  /** How many moves lead here. */
  readonly moveCount: number;
  /** What the game waits for, or `null` at the end. */
  readonly request: GameRequest<MoveOf<G>> | null;
  /** `null` until the end. */
  readonly outcome: OutcomeOf<G> | null;
  /** Whether undo is possible, or why not. */
  readonly undo: Verdict;
  /** Whether redo is possible, or why not. */
  readonly redo: Verdict;
}

/** What one seat may know of one move. */
export interface LogEntry<G extends Game = Game> {
  /** The move's place in the record, from 0. */
  readonly index: number;
  /** Who moved. */
  readonly seat: number;
  readonly turn: number;
  readonly events: readonly EventOf<G>[];
}

/** What a table draws from: a running `GameSessionManager` or a `Replay`. */
export abstract class GameFeed<G extends Game = Game> {
  readonly game: G;
  /** Names and bots, if they were given. */
  readonly seats: readonly SeatInfo[] | undefined;

  readonly #changed = new Emitter();
  readonly #moves = new Emitter<PlayedMove<G>>();
  #position: GamePosition<G> | undefined;
  #views: ViewOf<G>[] | undefined;

  /** The present position at once, then each new one. */
  readonly state$: Observable<GamePosition<G>> = this.#changed.watch(() => this.state);
  /** Each move as it is played, after its position is published. Resume, undo, redo and jumps emit nothing. */
  readonly moves$: Observable<PlayedMove<G>> = this.#moves.observe();
  /** The events of `moves$`, unfiltered. Show a person `eventsFor` instead. */
  readonly events$: Observable<EventOf<G>> = this.#moves.observe(({ events }) => events);

  protected constructor(game: G, seats: readonly SeatInfo[] | undefined) {
    this.game = game;
    this.seats = seats;
  }

  /** The record up to the present position. */
  abstract get record(): GameRecord<G>;
  protected abstract get trueState(): StateOf<G>;
  /** Its first `moveCount` entries lead to the present position. */
  protected abstract get played(): readonly PlayedMove<G>[];
  protected abstract get moveCount(): number;
  protected abstract get undoVerdict(): Verdict;
  protected abstract get redoVerdict(): Verdict;

  /** The present position. */
  get state(): GamePosition<G> {
    if (this.#position) return this.#position;
    const request = this.game.request(this.trueState);
    return (this.#position = {
      moveCount: this.moveCount,
      request,
      outcome: request ? null : this.standing,
      undo: this.undoVerdict,
      redo: this.redoVerdict,
    });
  }

  /** The scores so far, whether or not the game is over. */
  get standing(): OutcomeOf<G> {
    return outcomeOf(this.game, this.trueState);
  }

  /** What `seat` knows now. The same object until the position changes. */
  view(seat: number): ViewOf<G> {
    return ((this.#views ??= [])[seat] ??= this.game.view(this.trueState, seat) as ViewOf<G>);
  }

  /** The view of `seat` at once, then at each new position. */
  viewsFor(seat: number): Observable<ViewOf<G>> {
    return this.#changed.watch(() => this.view(seat));
  }

  /** The events of `moves$` that `seat` may know. */
  eventsFor(seat: number): Observable<EventOf<G>> {
    return this.#moves.observe(({ events }) => this.#known(events, seat));
  }

  /** All that `seat` may know of the moves so far, from the move with index `from` on. */
  logFor(seat: number, from = 0): LogEntry<G>[] {
    return this.played.slice(from, this.moveCount).map(({ request, events }, offset) => ({
      index: from + offset,
      seat: request.seat,
      turn: request.turn,
      events: this.#known(events, seat),
    }));
  }

  /** Forgets the last position without telling anyone yet. */
  protected commit(): void {
    this.#position = this.#views = undefined;
  }

  protected publish(played?: PlayedMove<G>): void {
    this.#changed.emit();
    // A subscriber may have undone the move already.
    if (played && this.played[this.moveCount - 1] === played) this.#moves.emit(played);
  }

  #known(events: readonly EventOf<G>[], seat: number): readonly EventOf<G>[] {
    if (!this.game.filterEvent) return events;
    return events.map((event) => this.game.filterEvent!(event, seat)).filter((event) => event !== null);
  }
}
