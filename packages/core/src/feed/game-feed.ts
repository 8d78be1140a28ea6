import type { Observable } from 'rxjs';
import { copyData } from '../game/copy-data.js';
import { outcomeOf } from '../game/game.js';
import type { EventOf, Game, OutcomeOf, ViewOf } from '../game/game.js';
import type { Verdict } from '../game/verdict.js';
import type { PlayedMove } from '../loop/play-move.js';
import type { SeatInfo } from '../records/record-data.js';
import type { GameRecord } from '../records/record.js';
import { Emitter } from '../streams/emitter.js';
import { ErrorChannel } from '../streams/error-channel.js';
import { LocalSeatFeed, type Line } from './local-seat-feed.js';
import type { FeedSource, GamePosition, LogEntry, SeatFeed } from './seat-feed.js';

/**
 * A whole game with all its secrets: a `GameSessionManager` or a `Replay`. Give a table `feedFor(seat)`.
 * Whatever it gives out is a copy, so changing that changes nothing in the game. Its streams never complete.
 */
export abstract class GameFeed<G extends Game = Game> implements FeedSource<G> {
  readonly game: G;
  /** Names and bots, if they were given. */
  readonly seats: readonly SeatInfo[] | undefined;

  /** @internal */
  abstract readonly line: Line<G>;
  /** @internal */
  readonly changed: Emitter = new Emitter();
  /** @internal */
  readonly moves: Emitter<PlayedMove<G>> = new Emitter();
  /** @internal */
  readonly errors: ErrorChannel = new ErrorChannel();
  /** @internal */
  readonly stands = (move: PlayedMove<G>): boolean => {
    const { played, moveCount } = this.line;
    return moveCount > 0 && played.lastIndexOf(move, moveCount - 1) >= 0;
  };
  readonly #feeds: LocalSeatFeed<G>[] = [];
  #position: GamePosition<G> | undefined;

  /** The present position at once, then each new one. */
  readonly state$: Observable<GamePosition<G>> = this.changed.watch(() => this.state);
  /** Each move as it is played, after its position is published. Resume, undo, redo and jumps emit nothing. */
  readonly moves$: Observable<PlayedMove<G>> = this.moves.observe(
    (played) => [this.handOut(played)],
    this.stands,
  );
  /** The events of `moves$`, unfiltered. Show a person `eventsFor` instead. */
  readonly events$: Observable<EventOf<G>> = this.moves.observe(
    ({ events }) => this.handOut(events),
    this.stands,
  );
  /** What `filterEvent` throws; that event is withheld. While no one subscribes, it goes to `console.error`. */
  readonly errors$: Observable<unknown> = this.errors.observe();

  protected constructor(game: G, seats: readonly SeatInfo[] | undefined) {
    this.game = game;
    this.seats = copyData(seats);
  }

  /** The record up to the present position. */
  abstract get record(): GameRecord<G>;
  /** The seats that people play at this screen. */
  abstract get people(): readonly number[];
  /** Whether moves can be made. */
  abstract get isLive(): boolean;
  /** @internal */
  abstract send(move: unknown, seat: number, onSettled?: (verdict: Verdict) => void): void;
  /** @internal */
  abstract undo(seat: number): Verdict;
  /** @internal */
  abstract redo(seat: number): Verdict;

  /** The present position. It holds every seat's reward options. */
  get state(): GamePosition<G> {
    if (this.#position) return this.#position;
    const { line } = this;
    const requests = this.handOut(line.requests);
    return (this.#position = {
      moveCount: line.moveCount,
      request: requests[0] ?? null,
      requests,
      outcome: requests.length > 0 ? null : this.standing,
      undo: line.undoVerdict(),
      redo: line.redoVerdict(),
    });
  }

  /** The scores so far, whether or not the game is over. */
  get standing(): OutcomeOf<G> {
    return this.handOut(
      (this.line.outcome as OutcomeOf<G> | undefined) ?? outcomeOf(this.game, this.line.state),
    );
  }

  /** All that a table for `seat` needs, and nothing that the seat may not know. */
  feedFor(seat: number): SeatFeed<G> {
    return this.localFeed(seat);
  }

  /** What `seat` knows now. The same object until the position changes. */
  view(seat: number): ViewOf<G> {
    return this.feedFor(seat).view();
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
    const { played, moveCount } = this.line;
    const feed = this.localFeed(seat);
    return played.slice(from, moveCount).map((move, offset) => feed.entryOf(move, from + offset));
  }

  /**
   * A subclass that changes nothing of what it reads, and passes none of it on, may do without copies.
   * @internal
   */
  get givesCopies(): boolean {
    return true;
  }

  /** @internal */
  handOut<Value>(value: Value): Value {
    return this.givesCopies ? copyData(value) : value;
  }

  /** @internal */
  protected localFeed(seat: number): LocalSeatFeed<G> {
    let feed = this.#feeds.find((known) => known.seat === seat);
    if (!feed) this.#feeds.push((feed = new LocalSeatFeed<G>(this, seat)));
    return feed;
  }

  /** Forgets the last position without telling anyone yet. */
  protected commit(): void {
    this.#position = undefined;
    for (const feed of this.#feeds) feed.commit();
  }

  protected publish(played?: PlayedMove<G>): void {
    this.changed.emit();
    if (played) this.moves.emit(played);
  }
}
