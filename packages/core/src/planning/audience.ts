import type { ActionState } from '../action-creation/action-state.js';
import type { ActionMode, PlayerMode } from '../action-creation/modes.js';
import type {
  IActionCreationController,
  IHumanPlayerActionCreator,
} from '../action-creation/participants.js';
import { Roster, type CreatorEntry } from '../action-creation/roster.js';
import type { ErrorChannel } from '../streams/error-channel.js';

/** A controller that is not told again what it knows. */
export function withoutRepeats(controller: IActionCreationController): IActionCreationController {
  let playerMode: PlayerMode | undefined;
  let actionMode: ActionMode | undefined;
  return {
    setPlayerMode: (mode) => mode !== playerMode && controller.setPlayerMode((playerMode = mode)),
    setActionMode: (mode) => mode !== actionMode && controller.setActionMode((actionMode = mode)),
  };
}

/**
 * A planner's participants. On their seat's turn they hear the manager, and before it the sketch, as one unbroken
 * cycle: a draft that is handed over is neither canceled nor requested again.
 */
export class Audience extends Roster {
  readonly #ahead: () => ActionState | null;

  /** `ahead` gives the sketch's snapshot while that is the one shown. */
  constructor(errors: ErrorChannel, ahead: () => ActionState | null) {
    super(errors);
    this.#ahead = ahead;
  }

  /** What the manager is given in the place of `controller`. */
  standInForController(controller: IActionCreationController): IActionCreationController {
    return {
      setPlayerMode: (mode) => controller.setPlayerMode(this.#ahead()?.playerMode ?? mode),
      setActionMode: (mode) => controller.setActionMode(this.#ahead()?.actionMode ?? mode),
    };
  }

  /** What the manager is given in the place of a creator. */
  standInForCreator(entry: CreatorEntry): Omit<IHumanPlayerActionCreator, 'actionModified$'> {
    const onTurn = (tell: () => void) => (): void => {
      if (!this.#ahead()) tell();
    };
    return {
      onActionRequested: onTurn(() => this.#open(entry)),
      onActionCanceled: onTurn(() => this.tellCanceled(entry)),
      onActionConfirmed: onTurn(() => this.tellConfirmed(entry)),
    };
  }

  /** Tells each participant what it does not yet know of `state`. */
  catchUp({ playerMode, actionMode, actionType }: ActionState): void {
    for (const entry of this.creators) if (entry.type !== actionType) this.tellCanceled(entry);
    this.tellControllers((controller) => controller.setPlayerMode(playerMode));
    this.tellControllers((controller) => controller.setActionMode(actionMode));
    for (const entry of this.creators) if (entry.type === actionType) this.#open(entry);
  }

  #open(entry: CreatorEntry): void {
    if (!entry.isOpen) this.tellRequested(entry);
  }
}
