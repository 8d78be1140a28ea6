import { createStore, type StoreApi } from 'zustand/vanilla';
import { reconcile, type Decision } from './reconcile.js';
import { failureOf, type SaveDatabase, type StorageFailure } from './save-database.js';
import { createSave, parseSave, randomId, type Progress, type Save } from './save.js';

export interface SlotState {
  /** Changes when the game parts from another tab's. */
  readonly id: string;
  /** Why the last write failed, until one succeeds. */
  readonly failure: StorageFailure | null;
  /** Counts the times that the slot took over another tab's position. A session made before is out of date. */
  readonly followed: number;
  readonly isDeleted: boolean;
}

/** A game as a tab holds it. */
export interface HeldSave {
  readonly id: string;
  /** The stored revision that it builds on, or `null` if it was never stored. */
  readonly base: string | null;
  readonly save: Save;
}

function sameMoves(one: Save, other: Save): boolean {
  const [a, b] = [one, other].map(({ record }) => JSON.stringify([record.moves, record.movers]));
  return a === b;
}

/** One game in one tab. It writes each position to the database, and holds what could not be written. */
export class SaveSlot {
  readonly state: StoreApi<SlotState>;
  readonly #database: SaveDatabase;
  readonly #onWritten: (id: string) => void;
  #base: string | null;
  #latest: Save;
  #written: Save | null;
  /** A write that ran out of time may have been made all the same. */
  #doubtful: string[] = [];
  #queue: Promise<void> = Promise.resolve();
  #flushing: Promise<void> | undefined;

  constructor(database: SaveDatabase, { id, base, save }: HeldSave, onWritten: (id: string) => void) {
    this.state = createStore<SlotState>(() => ({ id, failure: null, followed: 0, isDeleted: false }));
    this.#database = database;
    this.#onWritten = onWritten;
    this.#base = base;
    this.#latest = save;
    this.#written = save.revision === base ? save : null;
  }

  get held(): HeldSave {
    return { id: this.state.getState().id, base: this.#base, save: this.#latest };
  }

  get isUnsaved(): boolean {
    return this.#written !== this.#latest && !this.state.getState().isDeleted;
  }

  write(progress: Progress): void {
    this.#latest = createSave({ origin: this.#latest.origin, ...progress });
    void this.flush();
  }

  /** Resolves once the latest position is stored, or has failed to be. Calls that come during a write share the next. */
  flush(): Promise<void> {
    return (this.#flushing ??= this.#enqueue(() => {
      this.#flushing = undefined;
      return this.#writeLatest();
    }));
  }

  /** Takes over what another tab has done. Rejects if the database cannot be read. */
  catchUp(): Promise<void> {
    return this.#enqueue(async () => {
      const stored = await this.#database.get(this.held.id);
      // A move made meanwhile is reconciled when it is written.
      if (this.isUnsaved) return;
      if (stored === undefined) return this.markDeleted();
      const theirs = parseSave(stored);
      if (theirs.revision !== this.#base || this.state.getState().isDeleted) this.#follow(theirs);
    });
  }

  markDeleted(): void {
    this.state.setState({ isDeleted: true, failure: null });
  }

  /** Stores a deleted game again, as this tab last had it. */
  restore(): void {
    this.#base = this.#written = null;
    this.state.setState({ isDeleted: false });
    void this.flush();
  }

  #enqueue(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  #follow(theirs: Save): void {
    const followed = this.state.getState().followed + (sameMoves(theirs, this.#latest) ? 0 : 1);
    this.#base = theirs.revision;
    this.#latest = this.#written = theirs;
    this.state.setState({ followed, failure: null, isDeleted: false });
  }

  async #writeLatest(): Promise<void> {
    if (!this.isUnsaved) return;
    const { id, base, save } = this.held;
    let decision = { kind: 'write' } as Decision;
    let change = { id, value: save };
    try {
      await this.#database.update(id, (stored) => {
        decision = reconcile(stored, base === null ? [] : [base, ...this.#doubtful], save);
        if (decision.kind === 'split')
          change = { id: randomId(), value: { ...save, origin: { ...save.origin, splitAt: decision.at } } };
        return decision.kind === 'write' || decision.kind === 'split' ? change : null;
      });
    } catch (error) {
      if (!this.#doubtful.includes(save.revision)) this.#doubtful.push(save.revision);
      return this.state.setState({ failure: failureOf(error) });
    }
    this.#doubtful = [];
    if (decision.kind === 'deleted') return this.markDeleted();
    // A newer move of this tab waits behind this one, and is reconciled in its turn.
    if (decision.kind === 'follow') return this.#latest === save ? this.#follow(decision.theirs) : undefined;
    this.#base = save.revision;
    this.#written = change.value;
    this.#latest = this.#latest === save ? change.value : { ...this.#latest, origin: change.value.origin };
    this.state.setState({ id: change.id, failure: null });
    this.#onWritten(change.id);
  }
}
