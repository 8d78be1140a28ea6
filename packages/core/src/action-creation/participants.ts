import type { Observable } from 'rxjs';
import type { ErrorChannel } from '../streams/error-channel.js';
import type { ActionSpec, IActionModification } from './action-constructor.js';
import type { ActionState } from './action-state.js';
import type { DraftController } from './draft-controller.js';
import type { DraftState } from './draft-state.js';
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

/** What the controls that a participant has registered with show now. */
export interface ShownControls {
  readonly state: Pick<ActionState, 'playerMode' | 'actionMode'>;
  /** The controller whose draft they show and change, if any. */
  readonly drafting: DraftController | undefined;
}

export interface ControllerEntry {
  readonly controller: IActionCreationController;
  readonly controls: ShownControls;
  /** What it was last told. */
  playerMode?: PlayerMode;
  actionMode?: ActionMode;
}

export interface CreatorEntry {
  readonly type: string;
  readonly creator: IHumanPlayerActionCreator;
  readonly controls: ShownControls;
  /** The action that it was told `onActionRequested` for, and whose end it is owed. */
  requested?: { readonly id: symbol; readonly of: DraftController };
}

/** Tells each participant what it does not know yet. One that throws is reported, and the others are still told. */
export class Participants {
  readonly creators: Set<CreatorEntry> = new Set();
  readonly controllers: Set<ControllerEntry> = new Set();
  readonly #errors: ErrorChannel;

  constructor(errors: ErrorChannel) {
    this.#errors = errors;
  }

  tellPlayerModes(): void {
    for (const entry of this.controllers) {
      const { playerMode } = entry.controls.state;
      if (playerMode === entry.playerMode) continue;
      entry.playerMode = playerMode;
      this.#errors.run(() => entry.controller.setPlayerMode(playerMode));
    }
  }

  tellActionModes(): void {
    for (const entry of this.controllers) {
      const { actionMode } = entry.controls.state;
      if (actionMode === entry.actionMode) continue;
      entry.actionMode = actionMode;
      this.#errors.run(() => entry.controller.setActionMode(actionMode));
    }
  }

  tellOpenedActions(): void {
    for (const entry of this.creators) {
      const { drafting } = entry.controls;
      if (entry.requested || drafting?.state.open?.type !== entry.type) continue;
      entry.requested = { id: drafting.state.open.id, of: drafting };
      this.#errors.run(() => entry.creator.onActionRequested());
    }
  }

  tellClosedActions(): void {
    for (const entry of this.creators) {
      if (entry.requested?.id !== entry.controls.drafting?.state.open?.id) this.#tellClosed(entry);
    }
  }

  /** When the last creator of an open action leaves, no one could finish its draft, so that is canceled. */
  removeCreator(entry: CreatorEntry, cancel: (state: DraftState) => DraftState): void {
    const { requested } = entry;
    this.creators.delete(entry);
    if (!requested) return;
    const isLast = ![...this.creators].some((other) => other.requested?.id === requested.id);
    if (isLast) requested.of.change(cancel);
    this.#tellClosed(entry);
  }

  #tellClosed(entry: CreatorEntry): void {
    const { requested, creator } = entry;
    if (!requested) return;
    entry.requested = undefined;
    const isConfirmed = requested.of.state.sent?.action.id === requested.id;
    this.#errors.run(() => (isConfirmed ? creator.onActionConfirmed() : creator.onActionCanceled()));
  }
}
