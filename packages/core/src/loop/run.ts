import type { Unsubscribable } from 'rxjs';
import { copyData } from '../game/copy-data.js';
import type { Game, GameRequest, MoveOf, OutcomeOf, ViewOf } from '../game/game.js';
import type { Refusal } from '../game/verdict.js';
import { HumanPlayer } from '../players/human-player.js';
import { askPlayer, type ActionPlayer } from '../players/player.js';
import type { PlayedMove } from './game-action-processor.js';
import type { GameLine } from './game-line.js';
import { OpenPrompt, type Question } from './open-prompt.js';
import type { SessionOptions } from './session-options.js';

/** A move that a player sent and the rules refused. */
export interface RefusedMove extends Refusal {
  readonly seat: number;
  readonly move: unknown;
  /** Set if the move was legal until another seat got in first. That is no fault of its player. */
  readonly lostRace?: boolean;
}

/** The session, as far as a run needs it. */
export interface RunHost<G extends Game> {
  readonly options: SessionOptions<G>;
  readonly line: GameLine<G>;
  view(seat: number): ViewOf<G>;
  trueView(seat: number): ViewOf<G>;
  outcome(): OutcomeOf<G>;
  play(move: unknown, seat: number): PlayedMove<G> | Refusal;
  onRefused(refused: RefusedMove): void;
  onStopped(): void;
}

interface Seat<G extends Game> {
  /** Kept after its answer, because withdrawing it also stops a plan. */
  latest?: OpenPrompt<G>;
  isAsked: boolean;
  /** The pause that it waits for. */
  pause?: Promise<unknown>;
  /** Why its last move came back. */
  refusal?: Refusal;
  refusalsInARow: number;
}

/** A player whose moves are refused this often in a row is broken, and asking again would never end. */
const MAX_REFUSALS = 10;

/** One call of `run()`: it keeps each open request put to its player until the game ends or is stopped. */
export class Run<G extends Game> {
  readonly promise: Promise<OutcomeOf<G>>;
  readonly #host: RunHost<G>;
  readonly #players: readonly ActionPlayer<G>[];
  readonly #seats: Seat<G>[] = [];
  readonly #registrations: Unsubscribable[] = [];
  #resolve!: (outcome: OutcomeOf<G>) => void;
  #reject!: (reason: unknown) => void;
  #isStopped = false;
  /** The pause after the game's last move. */
  #lastPause: Promise<unknown> | undefined;
  /** The person who was asked last keeps a shared screen for as long as the game asks them. */
  #seatAtScreen: number | undefined;

  constructor(host: RunHost<G>) {
    this.#host = host;
    this.#players = host.options.players as readonly ActionPlayer<G>[];
    this.promise = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
  }

  start(): void {
    const { actionManager } = this.#host.options;
    for (const player of this.#players) {
      if (actionManager && player instanceof HumanPlayer)
        this.#registrations.push(actionManager.registerPlayer(player));
    }
    this.askOpenSeats();
  }

  stop(reason: unknown): void {
    if (this.#isStopped) return;
    this.#close(() => this.#seats.forEach((seat) => this.#withdraw(seat)));
    this.#reject(reason);
  }

  /** Withdraws what `mover` is asked and has planned, because its move came, or went, by another way. */
  overrule(mover: number): void {
    const seat = this.#seatAt(mover);
    seat.pause = seat.refusal = undefined;
    this.#withdraw(seat);
  }

  /** Shows the new position to those who are still being asked, and withdraws the requests that are gone. */
  refreshPrompts(): void {
    this.#guarded(() =>
      this.#seats.forEach((seat, index) => {
        if (!seat.isAsked) return;
        const request = this.#host.line.requestOf(index);
        if (request && seat.latest!.continuesAs(request)) seat.latest!.refresh(this.#questionOf(request));
        else this.#withdraw(seat);
      }),
    );
  }

  /** Goes on after a move, once any pause is over. */
  continueAfter(played: PlayedMove<G>): void {
    this.#guarded(() => {
      if (played.endedTurn) this.#tellTurnEnded();
      const pause = this.#host.options.pause?.(copyData(played));
      if (pause) this.#waitFor(pause);
      else this.askOpenSeats();
    });
  }

  askOpenSeats(): void {
    this.#guarded(() => {
      const { line } = this.#host;
      if (line.requests.length === 0) return this.#finish();
      // Asking may change the game, so each request is looked up anew.
      for (const { seat: index } of line.requests) {
        const request = line.requestOf(index);
        const seat = this.#seatAt(index);
        if (request && !this.#isStopped && !seat.isAsked && !seat.pause && !this.#waitsForScreen(index))
          this.#ask(request, seat);
      }
    });
  }

  #seatAt(index: number): Seat<G> {
    return (this.#seats[index] ??= { isAsked: false, refusalsInARow: 0 });
  }

  /** People share a screen if they share a manager or a `HumanPlayer`. */
  #waitsForScreen(index: number): boolean {
    const { line, options } = this.#host;
    const player = this.#players[index];
    if (line.requests.length === 1 || !(player instanceof HumanPlayer)) return false;
    const sharers = line.requests
      .map(({ seat }) => seat)
      .filter((seat) =>
        options.actionManager ? this.#players[seat] instanceof HumanPlayer : this.#players[seat] === player,
      );
    const holder =
      sharers.find((seat) => this.#seatAt(seat).isAsked) ??
      sharers.find((seat) => seat === this.#seatAtScreen);
    return holder !== undefined && holder !== index;
  }

  #questionOf(request: GameRequest<MoveOf<G>>): Question<G> {
    const host = this.#host;
    const trueView = host.trueView(request.seat);
    const { state } = host.line;
    // A player may first look at its view when the game has gone on.
    const copyView = (): ViewOf<G> =>
      host.line.state === state ? host.view(request.seat) : copyData(trueView);
    return { request, trueView, copyView };
  }

  #ask(request: GameRequest<MoveOf<G>>, seat: Seat<G>): void {
    const player = this.#players[request.seat];
    if (!player) throw new Error(`There is no player in seat ${request.seat}.`);
    const asked = new OpenPrompt(this.#host.options.game, this.#questionOf(request), seat.refusal);
    seat.latest = asked;
    seat.isAsked = true;
    seat.refusal = undefined;
    if (player instanceof HumanPlayer) this.#seatAtScreen = request.seat;
    const isWanted = (): boolean => seat.isAsked && seat.latest === asked;
    Promise.resolve(askPlayer(player, asked.prompt)).then(
      (move) => isWanted() && this.#guarded(() => this.#receive(move, request.seat)),
      (error: unknown) => isWanted() && this.stop(error),
    );
  }

  #receive(move: unknown, index: number): void {
    const seat = this.#seatAt(index);
    seat.isAsked = false;
    const result = this.#host.play(move, index);
    if (result.ok) {
      seat.refusalsInARow = 0;
      return;
    }
    const lostRace = seat.latest!.wasOnceLegal(move);
    seat.refusal = result;
    this.#host.onRefused({ ...result, seat: index, move, ...(lostRace && { lostRace }) });
    if (!lostRace && ++seat.refusalsInARow === MAX_REFUSALS)
      throw new Error(`Seat ${index} sent ${MAX_REFUSALS} illegal moves in a row: ${result.message}`);
    this.askOpenSeats();
  }

  #tellTurnEnded(): void {
    const { requests, lastTurnsOwners } = this.#host.line;
    const gameOver = requests.length === 0;
    this.#players.forEach((player, seat) => {
      if (!gameOver && !lastTurnsOwners.includes(seat)) return;
      const told: unknown = player.onTurnEnded?.(seat, gameOver);
      if (told instanceof Promise) told.catch((error: unknown) => this.stop(error));
    });
  }

  #waitFor(pause: Promise<unknown>): void {
    const { requests } = this.#host.line;
    const waiting = requests
      .map(({ seat }) => this.#seatAt(seat))
      .filter((seat) => !seat.isAsked && !seat.pause);
    for (const seat of waiting) seat.pause = pause;
    if (requests.length === 0) this.#lastPause = pause;
    const resume = (): void => {
      for (const seat of waiting) if (seat.pause === pause) seat.pause = undefined;
      if (this.#lastPause === pause) this.#lastPause = undefined;
      this.askOpenSeats();
    };
    const isAwaited = (): boolean =>
      this.#lastPause === pause || waiting.some((seat) => seat.pause === pause);
    pause.then(resume, (error: unknown) => isAwaited() && this.stop(error));
  }

  #withdraw(seat: Seat<G>): void {
    seat.isAsked = false;
    seat.latest?.withdraw();
  }

  #finish(): void {
    if (this.#lastPause) return;
    const outcome = this.#host.outcome();
    this.#close();
    this.#resolve(outcome);
  }

  #close(beforeUnregistering?: () => void): void {
    this.#isStopped = true;
    this.#host.onStopped();
    beforeUnregistering?.();
    for (const registration of this.#registrations) registration.unsubscribe();
  }

  /** Whatever the game or a player throws ends the run. */
  #guarded(work: () => void): void {
    if (this.#isStopped) return;
    try {
      work();
    } catch (error) {
      this.stop(error);
    }
  }
}
