import type { IActionCreationController, IHumanPlayerActionCreator } from './participants.js';

export interface CreatorEntry {
  readonly type: string;
  readonly creator: IHumanPlayerActionCreator;
}

export interface ControllerEntry {
  readonly controller: IActionCreationController;
}

/** The registered participants. One that throws is reported, and the others are still told. */
export class Roster {
  readonly creators: Set<CreatorEntry> = new Set();
  readonly controllers: Set<ControllerEntry> = new Set();
  /** Those that were told `onActionRequested`, and are owed its end. */
  readonly #open = new Set<CreatorEntry>();
  readonly #attempt: (call: () => void) => void;

  constructor(attempt: (call: () => void) => void) {
    this.#attempt = attempt;
  }

  creatorsOf(type: string): CreatorEntry[] {
    return [...this.creators].filter((entry) => entry.type === type);
  }

  open(entry: CreatorEntry): void {
    this.#open.add(entry);
    this.#attempt(() => entry.creator.onActionRequested());
  }

  close(entry: CreatorEntry, callback: 'onActionCanceled' | 'onActionConfirmed'): void {
    if (this.#open.delete(entry)) this.#attempt(() => entry.creator[callback]());
  }

  tellControllers(tell: (controller: IActionCreationController) => void): void {
    for (const { controller } of this.controllers) this.#attempt(() => tell(controller));
  }
}
