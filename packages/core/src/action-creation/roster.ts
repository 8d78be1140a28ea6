import type { ErrorChannel } from '../streams/error-channel.js';
import type { IActionCreationController, IHumanPlayerActionCreator } from './participants.js';

export interface CreatorEntry {
  readonly type: string;
  readonly creator: IHumanPlayerActionCreator;
  /** Whether it was told `onActionRequested`, and is owed its end. */
  isOpen: boolean;
}

export interface ControllerEntry {
  readonly controller: IActionCreationController;
}

/** The registered participants. One that throws is reported, and the others are still told. */
export class Roster {
  readonly creators: Set<CreatorEntry> = new Set();
  readonly controllers: Set<ControllerEntry> = new Set();
  readonly #errors: ErrorChannel;

  constructor(errors: ErrorChannel) {
    this.#errors = errors;
  }

  creatorsOf(type: string): CreatorEntry[] {
    return [...this.creators].filter((entry) => entry.type === type);
  }

  tellRequested(entry: CreatorEntry): void {
    entry.isOpen = true;
    this.#errors.run(() => entry.creator.onActionRequested());
  }

  tellCanceled(entry: CreatorEntry): void {
    this.#tellEnded(entry, () => entry.creator.onActionCanceled());
  }

  tellConfirmed(entry: CreatorEntry): void {
    this.#tellEnded(entry, () => entry.creator.onActionConfirmed());
  }

  tellControllers(tell: (controller: IActionCreationController) => void): void {
    for (const { controller } of this.controllers) this.#errors.run(() => tell(controller));
  }

  #tellEnded(entry: CreatorEntry, tell: () => void): void {
    if (!entry.isOpen) return;
    entry.isOpen = false;
    this.#errors.run(tell);
  }
}
