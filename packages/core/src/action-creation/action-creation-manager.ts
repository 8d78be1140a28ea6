import type { Observable, Subscription } from 'rxjs';
import type { HumanPlayer } from '../players/human-player.js';
import type { ActionActivity } from './action-activity.js';
import type { ActionConstructors, GameOf } from './action-constructor.js';
import { Controls, type SeatControls } from './seat-controls.js';
import { SharedScreen } from './shared-screen.js';

/**
 * Lets a person build a move over several zones, says at each step whether it is legal and why not, and
 * answers the player's request on Confirm. One manager serves all the human seats of a table, and its
 * `SeatControls` are those of the seat that is asked.
 * @example
 * const manager = new HumanPlayerActionCreationManager(constructors);
 * new GameSessionManager({ game: nim, setup, players, actionManager: manager }).run();
 * manager.modify('take', { heap: 0 });
 * if (manager.state.canConfirm) manager.confirm();
 */
export class HumanPlayerActionCreationManager<
  C extends ActionConstructors = ActionConstructors,
> extends Controls<C> {
  /** What participants and constructors throw. While no one subscribes, it goes to `console.error`. */
  readonly errors$: Observable<unknown> = this.screen.errors.errors$;
  /** Each notification, modification and registration, in order. */
  readonly activity$: Observable<ActionActivity> = this.screen.activity.observe();

  constructor(constructors: C) {
    super(new SharedScreen(constructors));
    this.screen.buttons = this.actionZones;
  }

  /** The seat that is asked, or was asked last, and that `state` therefore belongs to. */
  get seat(): number | null {
    return this.screen.seat;
  }

  /** Who is registered now: `'player'`, `'controller'`, or `'creator of '` and its action type, for each. */
  get participants(): readonly string[] {
    return [...this.screen.registrations.values()];
  }

  /** Serves both requests of `player`. Unsubscribing cancels its draft and plan; its request stays open. */
  registerPlayer(player: HumanPlayer<GameOf<C>>): Subscription {
    return this.screen.registerPlayer(player as unknown as HumanPlayer);
  }

  /**
   * Before its game runs: takes over the unplayed drafts of a manager of the same game, which it replaces.
   * @internal
   */
  copyDraftsFrom(other: HumanPlayerActionCreationManager<C>): void {
    this.screen.copyDraftsFrom(other.screen);
  }

  /** Cancels the draft, ends every registration and completes the observables. */
  dispose(): void {
    this.screen.dispose();
  }
}

/**
 * The manager for a UI that belongs to one seat. While another seat is served it shows no view, draft or plan,
 * tells its participants nothing, and cannot act.
 * @example
 * const controls = controlsFor(manager, 1);
 * controls.state$.subscribe(({ draft }) => draw(draft));
 */
export function controlsFor<C extends ActionConstructors>(
  manager: HumanPlayerActionCreationManager<C>,
  seat: number,
): SeatControls<C> {
  return new Controls<C>(manager.screen, seat);
}
