import type { Observable } from 'rxjs';
import type { ErrorChannel } from '../streams/error-channel.js';
import type { ActionSpec, IActionModification } from './action-constructor.js';
import type { ActionState } from './action-state.js';
import type { DraftController } from './draft-controller.js';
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
export interface Shown {
  state(): ActionState;
  /** The controller whose draft they show and change, if any. */
  drafting(): DraftController | undefined;
}

export interface ControllerEntry {
  readonly controller: IActionCreationController;
  readonly shown: Shown;
  /** What it was last told. */
  playerMode?: PlayerMode;
  actionMode?: ActionMode;
}

export interface CreatorEntry {
  readonly type: string;
  readonly creator: IHumanPlayerActionCreator;
  readonly shown: Shown;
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
      const { playerMode } = entry.shown.state();
      if (playerMode === entry.playerMode) continue;
      entry.playerMode = playerMode;
      this.#errors.run(() => entry.controller.setPlayerMode(playerMode));
    }
  }

  tellActionModes(): void {
    for (const entry of this.controllers) {
      const { actionMode } = entry.shown.state();
      if (actionMode === entry.actionMode) continue;
      entry.actionMode = actionMode;
      this.#errors.run(() => entry.controller.setActionMode(actionMode));
    }
  }

  tellOpenedActions(): void {
    for (const entry of this.creators) {
      const drafting = entry.shown.drafting();
      if (entry.requested || drafting?.state.open?.type !== entry.type) continue;
      entry.requested = { id: drafting.state.open.id, of: drafting };
      this.#errors.run(() => entry.creator.onActionRequested());
    }
  }

  tellClosedActions(): void {
    for (const entry of this.creators) {
      if (entry.requested?.id !== entry.shown.drafting()?.state.open?.id) this.#tellClosed(entry);
    }
  }

  /** When the last creator of an open action leaves, no one could finish its draft, so that is canceled. */
  removeCreator(entry: CreatorEntry): void {
    const { requested } = entry;
    this.creators.delete(entry);
    if (!requested) return;
    const isLast = ![...this.creators].some((other) => other.requested?.id === requested.id);
    if (isLast) requested.of.apply({ kind: 'cancel' });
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
