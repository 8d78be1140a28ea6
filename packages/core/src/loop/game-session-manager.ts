import type { Observable } from 'rxjs';
import { GameFeed } from '../feed/game-feed.js';
import type { SeatHistory } from '../feed/local-seat-feed.js';
import { copyData } from '../game/copy-data.js';
import { copyRecordMember } from '../game/copy-json.js';
import type { Game, OutcomeOf, StateOf } from '../game/game.js';
import { OK, type Refusal, type Verdict } from '../game/verdict.js';
import { HumanPlayer } from '../players/human-player.js';
import type { Player } from '../players/player.js';
import { playRecord, resolveSetup, setupOfRecord, underPresentRules } from '../records/open-record.js';
import { createHead, createRecord, embeddersPartOf, addChecks } from '../records/record.js';
import type { GameRecord, RecordHead } from '../records/record.js';
import { Emitter } from '../streams/emitter.js';
import type { PlayedMove } from './game-action-processor.js';
import { GameAbortedError } from './game-aborted-error.js';
import { GameLine } from './game-line.js';
import { Run, type RefusedMove } from './run.js';
import type { SessionOptions } from './session-options.js';
import { isFinal } from './take-back.js';

/**
 * Runs a game: asks its players, lets `GameActionProcessor` judge and apply their moves, and keeps the record.
 * @example
 * const session = new GameSessionManager({ game, setup, players: [new HumanPlayer(), bot], actionManager });
 * session.feedFor(0).view$.subscribe(draw);
 * const { winners } = await session.run();
 */
export class GameSessionManager<G extends Game = Game> extends GameFeed<G> {
  /** One for each seat. */
  readonly players: readonly Player<G>[];
  readonly #options: SessionOptions<G>;
  readonly #head: RecordHead<G>;
  readonly #line: GameLine<G>;
  readonly #refusals = new Emitter<RefusedMove>();
  #run: Run<G> | null = null;

  /** Each move that a player sent and the rules refused. That player is asked again. */
  readonly refusals$: Observable<RefusedMove> = this.#refusals.observe();

  /** Throws an `InputError` if `record` is of another game or of other rules, holds an illegal move, or has drifted. */
  constructor(options: SessionOptions<G>) {
    const { game, meta } = options;
    const record = options.record && underPresentRules(game, options.record);
    super(game, options.seats ?? record?.seats);
    this.#options = options;
    this.players = options.players as readonly Player<G>[];
    const setup = record ? setupOfRecord(game, record) : resolveSetup(game, options.setup);
    const kept = record && embeddersPartOf(record);
    const embeddersPart = meta === undefined ? kept : { ...kept, meta: copyRecordMember(meta) };
    this.#head = createHead(game, setup, copyData(this.seats), embeddersPart);
    this.#line = record ? playRecord(game, setup, record) : new GameLine(game, setup);
  }

  /** The game so far, ready for `writeRecord`. */
  get record(): GameRecord<G> {
    const line = this.#line;
    const record = createRecord(this.#head, line.played);
    let checks: string[] | undefined;
    addChecks(record, () => (checks ??= [...line.keepChecks()]), line.outcome);
    return record;
  }

  /**
   * The last of `record.checks`. It depends only on the present state and on the move or setup that led to it.
   * An undo past another seat's moves changes the checks of those moves too.
   * @internal
   */
  get check(): string {
    return this.#line.check;
  }

  /** The seats of its `HumanPlayer`s. */
  override get people(): readonly number[] {
    return this.players.flatMap((player, seat) => (player instanceof HumanPlayer ? [seat] : []));
  }

  /** Always true. */
  override get isLive(): boolean {
    return true;
  }

  /**
   * Plays on from the present position, and resolves with the outcome. Rejects with a `GameAbortedError` after
   * `abort()`, with a player's or the game's own error, or after ten refused moves in a row. The position is
   * kept in each case, and `run()` may be called again.
   */
  run(): Promise<OutcomeOf<G>> {
    if (this.#run) return this.#run.promise;
    const run = new Run<G>({
      options: this.#options,
      line: this.#line,
      view: (seat) => this.view(seat),
      trueView: (seat) => this.trueView(seat),
      outcome: () => this.standing,
      play: (move, seat) => this.#play(move, seat),
      onRefused: (refused) => this.#refusals.emit(refused),
      onStopped: () => (this.#run = null),
    });
    this.#run = run;
    run.start();
    return run.promise;
  }

  /** Stops the game where it stands, and withdraws the open requests. */
  abort(): void {
    // An abort is asked for, so it must not surface as an unhandled rejection.
    this.#run?.promise.catch(() => {});
    this.#run?.stop(new GameAbortedError());
  }

  /**
   * Verifies and plays a move for `seat` without asking its player, whether or not the game is running: for a
   * host whose moves arrive from elsewhere. A refused move changes nothing. What the game throws is thrown on.
   */
  play(move: unknown, seat: number): PlayedMove<G> | Refusal {
    const played = this.#line.play(move, seat);
    if (played.ok) this.#announce(played, seat);
    return this.handOut(played);
  }

  /** Takes back the last action of `seat` in this turn, with its rewards. It is refused if that is another's. */
  undo(seat: number): Verdict;
  /** Takes back this turn's last action with its rewards, whoever made it. `state.undo` gives the same verdict beforehand. */
  undo(): Verdict;
  undo(seat?: number): Verdict {
    const result = this.#line.undo(seatOrNone(seat));
    if (!result.ok) return result;
    this.#announce(undefined, result.seat);
    return OK;
  }

  /** Plays again what `seat` took back. */
  redo(seat: number): Verdict;
  /** Plays again what `undo` took back last. `state.redo` gives the same verdict beforehand. */
  redo(): Verdict;
  redo(seat?: number): Verdict {
    const result = this.#line.redo(seatOrNone(seat));
    if (!result.ok) return result;
    // If others have moved meanwhile, it may now be the move that ends the turn, and that is news.
    const last = this.#line.played.at(-1)!;
    this.#announce(isFinal(last) ? last : undefined, result.seat);
    return OK;
  }

  protected get trueState(): StateOf<G> {
    return this.#line.state;
  }

  protected get played(): readonly PlayedMove<G>[] {
    return this.#line.played;
  }

  protected get moveCount(): number {
    return this.#line.played.length;
  }

  protected get undoVerdict(): Verdict {
    return this.#line.undoVerdict();
  }

  protected get redoVerdict(): Verdict {
    return this.#line.redoVerdict();
  }

  /** @internal */
  protected override historyOf(seat: number): SeatHistory {
    return {
      undoVerdict: () => this.#line.undoVerdict(seat),
      redoVerdict: () => this.#line.redoVerdict(seat),
      undo: () => this.undo(seat),
      redo: () => this.redo(seat),
    };
  }

  #play(move: unknown, seat: number): PlayedMove<G> | Refusal {
    const played = this.#line.play(move, seat);
    if (played.ok) this.#announce(played);
    return played;
  }

  /** Tells everyone of a new position. `overruled` is the seat whose player did not bring it about. */
  #announce(played: PlayedMove<G> | undefined, overruled?: number): void {
    const run = this.#run;
    this.commit();
    if (overruled !== undefined) run?.overrule(overruled);
    run?.refreshPrompts();
    this.publish(played);
    if (played) run?.continueAfter(played);
    else run?.askOpenSeats();
  }
}

/** `undo` and `redo` may be bound straight to a click, whose event is no seat. */
function seatOrNone(seat: unknown): number | undefined {
  return typeof seat === 'number' ? seat : undefined;
}
