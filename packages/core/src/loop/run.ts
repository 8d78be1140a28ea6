import type { Unsubscribable } from 'rxjs';
import type { Game, OutcomeOf } from '../game/game.js';
import { HumanPlayer } from '../players/human-player.js';
import type { ActionPlayer } from '../players/player.js';
import { GameAbortedError } from './game-aborted-error.js';
import { SeatDriver, type DrivenFeed, type DriverOwner, type RefusedMove } from './seat-driver.js';

/** The session or remote seat that a run belongs to. */
interface RunSource<G extends Game> {
  readonly actionManager: { registerPlayer(player: HumanPlayer<G>): Unsubscribable } | undefined;
  /** The open requests that this run must get answered. */
  requests(): readonly { readonly seat: number }[];
  isOver(): boolean;
  outcome(): OutcomeOf<G>;
  /** Returns whether the refusal counts against the player. */
  onRefused(refused: RefusedMove): boolean;
  onStopped(): void;
}

/**
 * One call of `run()`, on one device or online: a driver for each seat, and what they have in common, which is
 * pauses, a shared screen and the end.
 */
export class Run<G extends Game = Game> implements DriverOwner {
  readonly promise: Promise<OutcomeOf<G>>;
  readonly #source: RunSource<G>;
  readonly #drivers: SeatDriver<G>[] = [];
  readonly #registrations: Unsubscribable[] = [];
  #resolve!: (outcome: OutcomeOf<G>) => void;
  #reject!: (reason: unknown) => void;
  #isStopped = false;
  /** The pause after the game's last move. */
  #lastPause: Promise<unknown> | undefined;
  /** The person who was asked last keeps a shared screen for as long as the game asks them. */
  #atScreen: SeatDriver<G> | undefined;

  constructor(source: RunSource<G>) {
    this.#source = source;
    this.promise = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
  }

  addSeat(feed: DrivenFeed<G>, player: ActionPlayer<G>): void {
    const { actionManager } = this.#source;
    this.#drivers.push(new SeatDriver(feed, player, this));
    if (actionManager && player instanceof HumanPlayer)
      this.#registrations.push(actionManager.registerPlayer(player));
  }

  /** Shows a new position to those who are still being asked, and withdraws the requests that are gone. */
  refreshPrompts(): void {
    this.attempt(() => {
      for (const driver of this.#drivers) driver.refresh();
    });
  }

  /** Tells the players of `seats`, or at the end of the game all of them. */
  tellTurnEnded(seats: readonly number[]): void {
    const gameOver = this.#source.isOver();
    for (const { feed, player } of this.#drivers) {
      if (!gameOver && !seats.includes(feed.seat)) continue;
      const told: unknown = player.onTurnEnded?.(feed.seat, gameOver);
      if (told instanceof Promise) told.catch((error: unknown) => this.stop(error));
    }
  }

  /** Makes the requests that no one has been asked yet, or else the end, wait for `pause`. */
  waitFor(pause: Promise<unknown>): void {
    const waiting = this.#drivers.filter((driver) => driver.feed.ownRequest && driver.isReady);
    for (const driver of waiting) driver.pause = pause;
    if (this.#source.isOver()) this.#lastPause = pause;
    const resume = (): void => {
      for (const driver of waiting) if (driver.pause === pause) driver.pause = undefined;
      if (this.#lastPause === pause) this.#lastPause = undefined;
      this.askOpenSeats();
    };
    const isAwaited = (): boolean =>
      this.#lastPause === pause || waiting.some((driver) => driver.pause === pause);
    pause.then(resume, (error: unknown) => isAwaited() && this.stop(error));
  }

  /** Asks each seat that is due and free, or ends the run if the game is over. */
  askOpenSeats(): void {
    this.attempt(() => {
      if (this.#source.isOver()) return this.#finish();
      for (const { seat } of this.#source.requests()) {
        const driver = this.#drivers.find(({ feed }) => feed.seat === seat);
        if (!driver) throw new Error(`There is no player in seat ${seat}.`);
        // Asking may change the game, so each request is looked up anew.
        const request = driver.feed.ownRequest;
        if (!request || this.#isStopped || !driver.isReady || this.#waitsForScreen(driver)) continue;
        if (driver.player instanceof HumanPlayer) this.#atScreen = driver;
        driver.ask(request);
      }
    });
  }

  onRefused(refused: RefusedMove): boolean {
    return this.#source.onRefused(refused);
  }

  attempt(work: () => void): void {
    if (this.#isStopped) return;
    try {
      work();
    } catch (error) {
      this.stop(error);
    }
  }

  abort(): void {
    // An abort is asked for, so it must not surface as an unhandled rejection.
    this.promise.catch(() => {});
    this.stop(new GameAbortedError());
  }

  stop(reason: unknown): void {
    if (this.#isStopped) return;
    this.#close(this.#drivers);
    this.#reject(reason);
  }

  /** People share a screen if they share a manager or a `HumanPlayer`. */
  #waitsForScreen(driver: SeatDriver<G>): boolean {
    if (!(driver.player instanceof HumanPlayer)) return false;
    const sharers = this.#drivers.filter(
      ({ feed, player }) =>
        feed.ownRequest &&
        (this.#source.actionManager ? player instanceof HumanPlayer : player === driver.player),
    );
    const holder = sharers.find(({ isAsking }) => isAsking) ?? sharers.find((one) => one === this.#atScreen);
    return holder !== undefined && holder !== driver;
  }

  #finish(): void {
    if (this.#lastPause) return;
    const outcome = this.#source.outcome();
    this.#close([]);
    this.#resolve(outcome);
  }

  #close(withdrawn: readonly SeatDriver<G>[]): void {
    this.#isStopped = true;
    this.#source.onStopped();
    for (const driver of withdrawn) driver.withdraw();
    for (const registration of this.#registrations) registration.unsubscribe();
  }
}
