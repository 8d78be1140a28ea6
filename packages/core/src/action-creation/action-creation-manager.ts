import type { Observable, Subscription } from 'rxjs';
import type { HumanPlayer } from '../players/human-player.js';
import type { ActionActivity } from './action-activity.js';
import type { ActionConstructors, GameOf } from './action-constructor.js';
import { Controls } from './seat-controls.js';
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
  readonly errors$: Observable<unknown> = this.screen.errors.observe();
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

  /** Cancels the draft, ends every registration and completes the observables. */
  dispose(): void {
    this.screen.dispose();
  }
}
