import type { Observable } from 'rxjs';
import type { ActionSpec, IActionModification } from './action-constructor.js';
import type { ActionMode, PlayerMode } from './modes.js';

/** A part of the UI that follows the modes. It is told both on joining, then each change. */
export interface IActionCreationController {
  setPlayerMode(mode: PlayerMode): void;
  setActionMode(mode: ActionMode): void;
}

/**
 * A part of the UI that helps to build actions of kind `T`.
 * Each `onActionRequested` is followed by exactly one `onActionCanceled` or `onActionConfirmed`.
 */
export interface IHumanPlayerActionCreator<T extends ActionSpec = ActionSpec> {
  /** What the person does. Ignored while the action's type is not open. */
  readonly actionModified$: Observable<IActionModification<T>>;
  onActionRequested(): void;
  onActionCanceled(): void;
  onActionConfirmed(): void;
}
