import type { Observable } from 'rxjs';
import { GameFeed } from '../feed/game-feed.js';
import { copyData } from '../game/copy-data.js';
import { copyRecordMember, MAX_MOVE_SIZE } from '../game/copy-json.js';
import type { Game, OutcomeOf } from '../game/game.js';
import { OK, type Refusal, type Verdict } from '../game/verdict.js';
import { HumanPlayer } from '../players/human-player.js';
import type { Player } from '../players/player.js';
import { resolveSetup, setupOfRecord, underPresentRules } from '../records/open-record.js';
import { playRecord } from '../records/play-record.js';
import { createRecord, embeddersPartOf, addChecks } from '../records/record.js';
import type { GameRecord, RecordHead } from '../records/record.js';
import { Emitter } from '../streams/emitter.js';
import { requestOf, type PlayedMove } from './play-move.js';
import { GameLine } from './game-line.js';
import { Run } from './run.js';
import type { RefusedMove } from './seat-driver.js';
import type { SessionOptions } from './session-options.js';
import { isFinal } from './take-back.js';

/**
 * Holds a game: plays and undoes moves, keeps the record and gives each seat its feed. `run()` asks the players.
 * @example
 * const session = new GameSessionManager({ game, setup, players: [new HumanPlayer(), bot], actionManager });
 * session.feedFor(0).view$.subscribe(draw);
 * const { winners } = await session.run();
 */
export class GameSessionManager<G extends Game = Game> extends GameFeed<G> {
  /** One for each seat. */
  readonly players: readonly Player<G>[];
  /** @internal */
  readonly line: GameLine<G>;
  readonly #options: SessionOptions<G>;
  readonly #head: RecordHead<G>;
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
    this.#head = { game, setup, seats: copyData(this.seats), embeddersPart };
    this.line = record ? playRecord(game, setup, record) : new GameLine(game, setup);
  }

  /** The game so far, ready for `writeRecord`. */
  get record(): GameRecord<G> {
    const { line } = this;
    const record = createRecord(this.#head, line.played);
    let checks: string[] | undefined;
    addChecks(record, () => (checks ??= [...line.checks.keep()]), line.outcome);
    return record;
  }

  /**
   * The last of `record.checks`. It depends only on the present state and on the move or setup that led to it.
   * An undo past another seat's moves changes the checks of those moves too.
   * @internal
   */
  get check(): string {
    return this.line.checks.last;
  }

  /** The seats of its `HumanPlayer`s. */
  get people(): readonly number[] {
    return this.players.flatMap((player, seat) => (player instanceof HumanPlayer ? [seat] : []));
  }

  /** Always true. */
  get isLive(): boolean {
    return true;
  }

  /**
   * Plays on from the present position, and resolves with the outcome. Rejects with a `GameAbortedError` after
   * `abort()`, with a player's or the game's own error, or after ten refused moves in a row. The position is
   * kept in each case, and `run()` may be called again.
   */
  run(): Promise<OutcomeOf<G>> {
    if (this.#run) return this.#run.promise;
    const { line } = this;
    const run = new Run<G>({
      actionManager: this.#options.actionManager,
      optionalWaitMs: this.#options.optionalWaitMs,
      requests: () => line.requests,
      isOver: () => line.requests.length === 0,
      outcome: () => this.standing,
      onRefused: (refused) => {
        this.#refusals.emit(refused);
        return true;
      },
      onStopped: () => (this.#run = null),
    });
    this.#run = run;
    this.players.forEach((player, seat) => player && run.addSeat(this.localFeed(seat), player));
    run.askOpenSeats();
    return run.promise;
  }

  /** Stops the game where it stands, and withdraws the open requests. */
  abort(): void {
    this.#run?.abort();
  }

  /**
   * Gives a shared screen to the person in `seat`, to answer their optional request. It goes back to whoever the game
   * waits for once they have answered or stayed silent.
   */
  giveScreenTo(seat: number): void {
    this.#run?.giveScreenTo(seat);
  }

  /** Says that `seat` leaves its optional request unanswered for now, so that no bot and no screen waits for it. */
  staySilent(seat: number): void {
    this.#run?.staySilent(seat);
  }

  /**
   * Whether `seat` has an optional request that it has neither answered nor let be.
   * @internal
   */
  hasChance(seat: number): boolean {
    return this.#run?.hasChance(seat) ?? false;
  }

  /**
   * Verifies and plays a move for `seat` without asking its player, whether or not the game is running: for a
   * host whose moves arrive from elsewhere. A refused move changes nothing. What the game throws is thrown on.
   */
  play(move: unknown, seat: number): PlayedMove<G> | Refusal {
    return this.handOut(this.send(move, seat));
  }

  /** Takes back the last action of `seat` in this turn, with its rewards. It is refused if that is another's. */
  undo(seat: number): Verdict;
  /** Takes back this turn's last action with its rewards, whoever made it. `state.undo` gives the same verdict beforehand. */
  undo(): Verdict;
  undo(seat?: number): Verdict {
    const result = this.line.undo(seatOrNone(seat));
    if (!result.ok) return result;
    this.#commitStepOf(result.step.seat);
    this.#announce(undefined);
    return OK;
  }

  /** Plays again what `seat` took back. */
  redo(seat: number): Verdict;
  /** Plays again what `undo` took back last. `state.redo` gives the same verdict beforehand. */
  redo(): Verdict;
  redo(seat?: number): Verdict {
    const result = this.line.redo(seatOrNone(seat));
    if (!result.ok) return result;
    // If others have moved meanwhile, it may now be the move that ends the turn, and that is news.
    const last = this.line.played.at(-1)!;
    this.#commitStepOf(result.step.seat);
    this.#announce(isFinal(last) ? last : undefined);
    return OK;
  }

  /** @internal */
  send(move: unknown, seat: number, onSettled?: (verdict: Verdict) => void): PlayedMove<G> | Refusal {
    const request = requestOf(this.line, seat);
    const view = request && this.localFeed(request.seat).untouchedView;
    const played = this.line.play(move, seat, MAX_MOVE_SIZE, view);
    if (!played.ok) {
      onSettled?.(played);
      if (onSettled) this.#run?.askOpenSeats();
      return played;
    }
    this.#commitStepOf(played.request.seat);
    try {
      onSettled?.(OK);
    } finally {
      this.#announce(played);
    }
    return played;
  }

  #commitStepOf(seat: number): void {
    this.localFeed(seat).mark++;
    this.commit();
  }

  /** Tells everyone of a new position: first the players who are being asked, then the feeds, then who is next. */
  #announce(played: PlayedMove<G> | undefined): void {
    const run = this.#run;
    if (this.game.requests && played && !played.request.optional) run?.renewChances();
    run?.refreshPrompts();
    this.publish(played);
    run?.attempt(() => {
      if (played?.endedTurn) run.tellTurnEnded(this.line.lastTurnsOwners);
      const pause = played && this.#options.pause?.(copyData(played));
      if (pause) run.waitFor(pause);
      else run.askOpenSeats();
    });
  }
}

/** `undo` and `redo` may be bound straight to a click, whose event is no seat. */
function seatOrNone(seat: unknown): number | undefined {
  return typeof seat === 'number' ? seat : undefined;
}
