import type { Unsubscribable } from 'rxjs';
import type { Game, GameRequest, OutcomeOf } from '../game/game.js';
import { OPTIONAL_WAIT_MS } from '../game/requests.js';
import { HumanPlayer } from '../players/human-player.js';
import type { ActionPlayer } from '../players/player.js';
import { GameAbortedError } from './game-aborted-error.js';
import { SeatDriver, type DrivenFeed, type DriverOwner, type RefusedMove } from './seat-driver.js';

/** The session or remote seat that a run belongs to. */
interface RunSource<G extends Game> {
  readonly actionManager: { registerPlayer(player: HumanPlayer<G>): Unsubscribable } | undefined;
  readonly optionalWaitMs?: number;
  /** The open requests that this run must get answered. */
  requests(): readonly GameRequest[];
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
  /** Who has been given the screen to answer an optional request. */
  #borrower: SeatDriver<G> | undefined;
  /** Runs while a bot waits for optional answers. */
  #waitTimer: ReturnType<typeof setTimeout> | undefined;
  #hasWaited = false;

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
    this.attempt(this.#refreshDrivers);
  }

  /** After a move that the game waited for, each seat with an optional request has a new chance to answer. */
  renewChances(): void {
    for (const driver of this.#drivers) driver.hasHadChance = false;
    this.#resetWait();
  }

  /** Whether `seat` has an optional request that it has neither answered nor let be. */
  hasChance(seat: number): boolean {
    const driver = this.#driverOf(seat);
    return !!driver?.feed.ownRequest?.optional && !driver.hasHadChance;
  }

  staySilent(seat: number): void {
    if (this.hasChance(seat)) this.#driverOf(seat)!.hasHadChance = true;
    this.askOpenSeats();
  }

  giveScreenTo(seat: number): void {
    const driver = this.#driverOf(seat);
    if (!(driver?.player instanceof HumanPlayer) || !driver.feed.ownRequest?.optional) return;
    this.#borrower = driver;
    driver.hasHadChance = false;
    this.#resetWait();
    this.askOpenSeats();
  }

  /** Tells the players of `seats`, or at the end of the game all of them. */
  tellTurnEnded(seats: readonly number[]): void {
    const gameOver = this.#source.isOver();
    for (const { feed, player } of this.#drivers) {
      if (!player.onTurnEnded || !(gameOver || seats.includes(feed.seat))) continue;
      const told: unknown = player.onTurnEnded(feed.seat, gameOver);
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
    this.attempt(this.#askDrivers);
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

  // These two are fields, so that no move has to make a closure for `attempt`.
  readonly #refreshDrivers = (): void => {
    for (const driver of this.#drivers) driver.refresh();
  };

  readonly #askDrivers = (): void => {
    if (this.#source.isOver()) return this.#finish();
    if (this.#borrower && !this.hasChance(this.#borrower.feed.seat)) this.#borrower = undefined;
    for (const { seat } of this.#source.requests()) {
      const driver = this.#driverOf(seat);
      if (!driver) throw new Error(`There is no player in seat ${seat}.`);
      // Asking may change the game, so each request is looked up anew.
      const request = driver.feed.ownRequest;
      if (!request || this.#isStopped || !driver.isReady) continue;
      if (driver.player instanceof HumanPlayer) this.#askPerson(driver);
      else if (request.optional ? !driver.hasHadChance : !this.#waitsForAnswers()) driver.ask(request);
    }
  };

  #driverOf(seat: number): SeatDriver<G> | undefined {
    return this.#drivers.find(({ feed }) => feed.seat === seat);
  }

  /** People share a screen if they share a manager or a `HumanPlayer`. `driver` waits while it is another's. */
  #askPerson(driver: SeatDriver<G>): void {
    const sharers = this.#drivers.filter(
      ({ feed, player }) =>
        feed.ownRequest &&
        (this.#source.actionManager ? player instanceof HumanPlayer : player === driver.player),
    );
    const claimants = [
      sharers.filter((one) => one === this.#borrower),
      sharers.filter(({ feed }) => !feed.ownRequest!.optional),
      sharers.filter(({ hasHadChance }) => !hasHadChance),
      sharers,
    ].find(({ length }) => length > 0)!;
    const holder =
      claimants.find(({ isAsking }) => isAsking) ?? claimants.find((one) => one === this.#atScreen);
    if (holder ? holder !== driver : !claimants.includes(driver)) return;
    const isHandedOver = this.#atScreen !== driver;
    this.#atScreen = driver;
    for (const other of sharers) if (other.isAsking) other.withdraw();
    // Whoever hears of that withdrawal may change the game.
    const request = driver.feed.ownRequest;
    if (!request || !driver.isReady || this.#isStopped) return;
    if (isHandedOver && this.#waitTimer) this.#startWait();
    driver.ask(request);
  }

  /** Whether a bot must leave time for optional answers before it is asked. That starts the wait. */
  #waitsForAnswers(): boolean {
    const requests = this.#source.requests();
    if (requests.length < 2 || this.#hasWaited) return false;
    if (!requests.some(({ seat, optional }) => optional && this.hasChance(seat))) return false;
    if (!this.#waitTimer) this.#startWait();
    return true;
  }

  #startWait(): void {
    const { optionalWaitMs = OPTIONAL_WAIT_MS } = this.#source;
    this.#resetWait();
    if (optionalWaitMs === Infinity) return;
    this.#waitTimer = setTimeout(() => {
      this.#waitTimer = undefined;
      this.#hasWaited = true;
      this.askOpenSeats();
    }, optionalWaitMs);
  }

  #resetWait(): void {
    if (this.#waitTimer) clearTimeout(this.#waitTimer);
    this.#waitTimer = undefined;
    this.#hasWaited = false;
  }

  #finish(): void {
    if (this.#lastPause) return;
    const outcome = this.#source.outcome();
    this.#close([]);
    this.#resolve(outcome);
  }

  #close(withdrawn: readonly SeatDriver<G>[]): void {
    this.#isStopped = true;
    this.#resetWait();
    this.#source.onStopped();
    for (const driver of withdrawn) driver.withdraw();
    for (const registration of this.#registrations) registration.unsubscribe();
  }
}
