import type { ActionMode, PlayerMode } from './modes.js';
import type { IActionCreationController, IHumanPlayerActionCreator } from './participants.js';

export type CreatorCall = Exclude<keyof IHumanPlayerActionCreator, 'actionModified$'>;

export interface CreatorEntry {
  readonly type: string;
  readonly creator: IHumanPlayerActionCreator;
  /** Whether it was told `onActionRequested`, and is owed its end. */
  open?: boolean;
}

export interface ControllerEntry {
  readonly controller: IActionCreationController;
}

/** The registered participants. One that throws is reported, and the others are still told. */
export class Roster {
  readonly creators: Set<CreatorEntry> = new Set();
  readonly controllers: Set<ControllerEntry> = new Set();
  readonly #attempt: (call: () => void) => void;

  constructor(attempt: (call: () => void) => void) {
    this.#attempt = attempt;
  }

  creatorsOf(type: string): CreatorEntry[] {
    return [...this.creators].filter((entry) => entry.type === type);
  }

  tellCreator(entry: CreatorEntry, call: CreatorCall): void {
    const opens = call === 'onActionRequested';
    if (!opens && !entry.open) return;
    entry.open = opens;
    this.#attempt(() => entry.creator[call]());
  }

  tellControllers(
    call: keyof IActionCreationController,
    mode: PlayerMode | ActionMode,
    entries: Iterable<ControllerEntry> = this.controllers,
  ): void {
    for (const { controller } of entries) this.#attempt(() => controller[call](mode as PlayerMode));
  }
}
