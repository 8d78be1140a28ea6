import { parseRecord } from '@turnsmith/core';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { reconcile } from './reconcile.js';
import type { SaveDatabase } from './save-database.js';
import { createSave, randomId, type Progress, type Save } from './save.js';

export interface SlotState {
  /** Changes when the game parts from another tab's. */
  readonly id: string;
  /** Why the last write failed, until one succeeds. */
  readonly failure: 'full' | 'blocked' | 'tooLong' | null;
}

/** A game as a tab holds it. */
export interface HeldSave {
  readonly id: string;
  /** The stored revision that it builds on, or `null` if it was never stored. */
  readonly base: string | null;
  readonly save: Save;
}

/** A save beyond the readers' limits must not replace one that still opens. */
function canBeReadBack({ record }: Save): boolean {
  try {
    parseRecord(record);
    return true;
  } catch {
    return false;
  }
}

/** One game in one tab. It writes each position to the database, and holds what could not be written. */
export class SaveSlot {
  readonly state: StoreApi<SlotState>;
  readonly #database: SaveDatabase;
  #base: string | null;
  #latest: Save;
  #written: Save | null;
  #writing: Promise<void> = Promise.resolve();

  constructor(database: SaveDatabase, { id, base, save }: HeldSave) {
    this.state = createStore<SlotState>(() => ({ id, failure: null }));
    this.#database = database;
    this.#base = base;
    this.#latest = save;
    this.#written = save.revision === base ? save : null;
  }

  get held(): HeldSave {
    return { id: this.state.getState().id, base: this.#base, save: this.#latest };
  }

  get isUnsaved(): boolean {
    return this.#written !== this.#latest;
  }

  write(progress: Progress): void {
    this.#latest = createSave(progress);
    void this.flush();
  }

  /** Resolves once the latest position is stored, or has failed to be. */
  flush(): Promise<void> {
    return (this.#writing = this.#writing.then(() => this.#writeLatest()));
  }

  async #writeLatest(): Promise<void> {
    if (!this.isUnsaved) return;
    let { id, base } = this.held;
    const save = this.#latest;
    if (!canBeReadBack(save)) return this.state.setState({ failure: 'tooLong' });
    try {
      await this.#database.update(id, (stored) => {
        const decision = reconcile(stored, base, save);
        if (decision === 'behind') return null;
        if (decision === 'fork') id = randomId();
        base = save.revision;
        return { id, value: save };
      });
    } catch (error) {
      const isFull = (error as Error | null)?.name === 'QuotaExceededError';
      return this.state.setState({ failure: isFull ? 'full' : 'blocked' });
    }
    this.#base = base;
    this.#written = save;
    this.state.setState({ id, failure: null });
  }
}
