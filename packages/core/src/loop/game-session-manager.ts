import type { Observable } from 'rxjs';
import { Emitter } from '../streams/emitter.js';
import type { Game, OutcomeOf, SetupOf, StateOf } from '../game/game.js';
import type { Refusal, Verdict } from '../game/verdict.js';
import { HumanPlayer } from '../players/human-player.js';
import type { Player } from '../players/player.js';
import { playRecord, resolveSetup, setupOfRecord } from '../records/play-record.js';
import { createRecord, type GameRecord } from '../records/record.js';
import { GameActionProcessor, type PlayedMove } from './game-action-processor.js';
import { GameAbortedError } from './game-aborted-error.js';
import { GameFeed } from './game-feed.js';
import type { SessionOptions } from './session-options.js';
import { createRun, untie, type Run } from './run.js';
import { UndoHistory } from './undo-history.js';

/** A move that a player sent and the rules refused. */
export interface RefusedMove extends Refusal {
  readonly seat: number;
  readonly move: unknown;
}

/** A player whose moves are refused this often in a row is broken, and asking again would never end. */
const MAX_REFUSALS = 10;

/**
 * Runs a game: asks its players, lets `GameActionProcessor` judge and apply their moves, and keeps the record.
 * @example
 * const session = new GameSessionManager({ game, setup, players: [new HumanPlayer(), bot], actionManager });
 * session.viewsFor(0).subscribe(draw);
 * const { winners } = await session.run();
 */
export class GameSessionManager<G extends Game = Game> extends GameFeed<G> {
  /** One for each seat. */
  readonly players: readonly Player<G>[];
  readonly #options: SessionOptions<G>;
  readonly #setup: SetupOf<G>;
  readonly #played: PlayedMove<G>[] = [];
  readonly #history = new UndoHistory<G>();
  #processor: GameActionProcessor<G>;
  #run: Run<OutcomeOf<G>> | null = null;
  /** Grows on each start, undo, redo and stop. Work begun under an older number is dropped. */
  #epoch = 0;
  #refusalsInARow = 0;
  readonly #refusals = new Emitter<RefusedMove>();

  /** Each move that a player sent and the rules refused. That player is asked again. */
  readonly refusals$: Observable<RefusedMove> = this.#refusals.observe();

  /** Throws an `InputError` if `record` is of another game or holds an illegal move. */
  constructor(options: SessionOptions<G>) {
    const { game, record, setup } = options;
    super(game, options.seats ?? record?.seats);
    this.#options = options;
    this.players = options.players as readonly Player<G>[];
    this.#setup = record ? setupOfRecord(game, record) : resolveSetup(game, setup);
    this.#processor = record
      ? playRecord(game, this.#setup, record.moves, (played, before) => this.#note(played, before))
      : new GameActionProcessor(game, game.setup(this.#setup) as StateOf<G>);
  }

  /** The game so far, ready for `writeRecord`. */
  get record(): GameRecord<G> {
    return createRecord(this.game, this.#setup, this.#played, this.seats);
  }

  /**
   * Plays on from the present position, and resolves with the outcome. Rejects with a `GameAbortedError` after
   * `abort()`, with a player's or the game's own error, or after ten refused moves in a row. The position is
   * kept in each case, and `run()` may be called again.
   */
  run(): Promise<OutcomeOf<G>> {
    if (this.#run) return this.#run.promise;
    const run = (this.#run = createRun<OutcomeOf<G>>());
    const { actionManager } = this.#options;
    for (const player of this.players) {
      if (actionManager && player instanceof HumanPlayer) run.ties.push(actionManager.registerPlayer(player));
    }
    this.#refusalsInARow = 0;
    this.#ask(++this.#epoch);
    return run.promise;
  }

  /** Stops the game where it stands, and withdraws the open request. */
  abort(): void {
    // An abort is asked for, so it must not surface as an unhandled rejection.
    this.#run?.promise.catch(() => {});
    this.#fail(this.#epoch, new GameAbortedError());
  }

  /** Takes back this turn's last action with its rewards, whoever made it. `state.undo` gives the same verdict beforehand. */
  undo(): Verdict {
    return this.#jump(this.undoVerdict, () => {
      const { before, moves } = this.#history.undo();
      this.#processor = new GameActionProcessor(this.game, before);
      this.#played.length -= moves.length;
    });
  }

  /** Plays again what `undo` took back. `state.redo` gives the same verdict beforehand. */
  redo(): Verdict {
    return this.#jump(this.redoVerdict, () => {
      for (const move of this.#history.redo().moves) {
        this.#played.push(this.#processor.process(move) as PlayedMove<G>);
      }
    });
  }

  protected get trueState(): StateOf<G> {
    return this.#processor.state;
  }

  protected get played(): readonly PlayedMove<G>[] {
    return this.#played;
  }

  protected get moveCount(): number {
    return this.#played.length;
  }

  protected get undoVerdict(): Verdict {
    return this.#history.undoVerdict(this.#processor.request?.seat);
  }

  protected get redoVerdict(): Verdict {
    return this.#history.redoVerdict();
  }

  #ask(epoch: number): void {
    const run = this.#run;
    if (epoch !== this.#epoch || !run) return;
    try {
      const request = this.#processor.request;
      if (!request) {
        const outcome = this.standing;
        this.#run = null;
        return untie(run).resolve(outcome);
      }
      const player = this.players[request.seat];
      if (!player) throw new Error(`There is no player in seat ${request.seat}.`);
      Promise.resolve(this.#processor.ask(player)).then(
        (move) => this.#receive(move, request.seat, epoch),
        (error: unknown) => this.#fail(epoch, error),
      );
    } catch (error) {
      this.#fail(epoch, error);
    }
  }

  #receive(move: unknown, seat: number, epoch: number): void {
    if (epoch !== this.#epoch) return;
    try {
      const before = this.#processor.state;
      const result = this.#processor.process(move);
      if (!result.ok) return this.#refuse({ ...result, seat, move }, epoch);
      this.#refusalsInARow = 0;
      this.#note(result, before);
      this.commit();
      this.publish(result);
      if (result.endedTurn) this.#tellTurnEnded(seat);
      const pause = this.#options.pause?.(result);
      if (!pause) return this.#ask(epoch);
      pause.then(
        () => this.#ask(epoch),
        (error: unknown) => this.#fail(epoch, error),
      );
    } catch (error) {
      this.#fail(epoch, error);
    }
  }

  #tellTurnEnded(mover: number): void {
    const gameOver = !this.#processor.request;
    this.players.forEach((player, seat) => {
      if (gameOver || seat === mover) player.onTurnEnded?.(seat, gameOver);
    });
  }

  #note(played: PlayedMove<G>, before: StateOf<G>): void {
    this.#played.push(played);
    this.#history.note(before, played);
  }

  #refuse(refused: RefusedMove, epoch: number): void {
    this.#refusals.emit(refused);
    if (++this.#refusalsInARow < MAX_REFUSALS) return this.#ask(epoch);
    throw new Error(`Seat ${refused.seat} sent ${MAX_REFUSALS} illegal moves in a row: ${refused.message}`);
  }

  #jump(verdict: Verdict, change: () => void): Verdict {
    if (!verdict.ok) return verdict;
    const epoch = ++this.#epoch;
    const asked = this.#processor;
    change();
    this.commit();
    asked.withdraw();
    this.publish();
    this.#ask(epoch);
    return verdict;
  }

  #fail(epoch: number, reason: unknown): void {
    const run = this.#run;
    if (epoch !== this.#epoch || !run) return;
    this.#run = null;
    this.#epoch++;
    this.#processor.withdraw();
    untie(run).reject(reason);
  }
}
