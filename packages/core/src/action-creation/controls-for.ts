import type { ActionConstructors } from './action-constructor.js';
import type { HumanPlayerActionCreationManager } from './action-creation-manager.js';
import type { DraftController } from './draft-controller.js';
import type { ActionMode } from './modes.js';
import { Controls, type SeatControls } from './seat-controls.js';

/** Controls that show one seat's controller, and no other. */
export class OneSeatControls<C extends ActionConstructors> extends Controls<C> {
  /** @internal */
  protected readonly controller: DraftController;

  constructor(manager: HumanPlayerActionCreationManager<C>, seat: number) {
    super(manager.screen);
    this.controller = manager.screen.controllerOf(seat);
  }

  /** @internal */
  protected override get atScreen(): DraftController | undefined {
    return this.screen.current === this.controller ? this.controller : undefined;
  }

  /** @internal */
  protected override get lastActionMode(): ActionMode {
    return this.controller.actionMode;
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
  return new OneSeatControls(manager, seat);
}
