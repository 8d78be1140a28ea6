import { phraseOf, type Phrase } from '@turnsmith/core';
import { failureOf, SaveDatabase, type StorageFailure } from './save-database.js';
import { SaveSlot, type HeldSave } from './save-slot.js';
import { createSave, parseSave, randomId, type Progress, type Save } from './save.js';

const RETRY_EVERY_MS = 3000;
/** How long a game that no person has moved in is kept, for a tab that still shows it. */
const KEEP_UNTOUCHED_MS = 30 * 24 * 60 * 60 * 1000;

export interface ReadableSave {
  readonly id: string;
  readonly save: Save;
}

export interface UnreadableSave {
  readonly problem: 'unreadable';
  readonly id: string;
  readonly stored: unknown;
  readonly cause: Phrase;
}

/** Why a save did not open. */
export type UnopenedSave = UnreadableSave | { readonly problem: 'missing' | StorageFailure };

export interface SaveList {
  /** The latest first. A game that no person has moved in is left out. */
  readonly readable: readonly ReadableSave[];
  readonly unreadable: readonly UnreadableSave[];
  /** Why the database could not be read, so that the list has only what this tab holds. */
  readonly failure: StorageFailure | null;
  /** True if the database refuses one of the games listed. */
  readonly isAtRisk: boolean;
}

export interface SaveStoreOptions {
  /** Of the database. */
  readonly name: string;
  /** The ids of the games that can be opened. */
  readonly games: readonly string[];
  /** Ends the store. */
  readonly signal: AbortSignal;
}

function isAbandoned(stored: unknown): boolean {
  const { isUntouched, savedAt } = Object(stored) as Save;
  return isUntouched === true && Date.now() - savedAt > KEEP_UNTOUCHED_MS;
}

/** All the games of this browser: those in the database, and those that this tab could not put there. */
export class SaveStore {
  readonly #database: SaveDatabase;
  readonly #games: readonly string[];
  readonly #signal: AbortSignal;
  readonly #otherTabs: BroadcastChannel;
  readonly #slots = new Set<SaveSlot>();
  readonly #listeners = new Set<() => void>();
  #askedToPersist = false;

  constructor({ name, games, signal }: SaveStoreOptions, unsaved: readonly HeldSave[] = []) {
    this.#database = new SaveDatabase(name);
    this.#games = games;
    this.#signal = signal;
    this.#otherTabs = new BroadcastChannel(`${name}:saves`);
    this.#otherTabs.onmessage = () => this.#tellListeners();
    const retry = setInterval(() => {
      for (const slot of this.#slots) if (slot.state.getState().failure) void slot.flush();
    }, RETRY_EVERY_MS);
    signal.addEventListener('abort', () => {
      clearInterval(retry);
      this.#otherTabs.close();
      void this.#flush().then(() => this.#database.close());
    });
    for (const held of unsaved) void this.#hold(held).flush();
  }

  get unsaved(): HeldSave[] {
    return [...this.#slots].filter((slot) => slot.isUnsaved).map((slot) => slot.held);
  }

  /** Calls `listener` after any tab has changed any save. Returns the function that ends this. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Starts to store a new game, and returns its id at once. */
  add(progress: Progress): string {
    const id = randomId();
    void this.#hold({ id, base: null, save: createSave(progress) }).flush();
    return id;
  }

  /** The game as this tab holds it, if it does. */
  slotOf(id: string): SaveSlot | undefined {
    return [...this.#slots].find((slot) => slot.held.id === id && !slot.state.getState().isDeleted);
  }

  /** The latest position of a game. */
  async open(id: string): Promise<SaveSlot | UnopenedSave> {
    const held = this.slotOf(id);
    if (held?.isUnsaved) return held;
    let stored: unknown;
    try {
      stored = await this.#database.get(id);
    } catch (error) {
      return held ?? { problem: failureOf(error) };
    }
    if (stored === undefined) return { problem: 'missing' };
    const found = this.#read(id, stored);
    if ('problem' in found) return found;
    for (const slot of this.#slots) if (slot.held.id === id && !slot.isUnsaved) this.#slots.delete(slot);
    return this.#hold({ ...found, base: found.save.revision });
  }

  async list(): Promise<SaveList> {
    const reading = this.#database.entries().catch(failureOf);
    const { unsaved: before } = this;
    await this.#flush();
    let entries = await reading;
    if (before.length > 0 && typeof entries !== 'string')
      entries = await this.#database.entries().catch(failureOf);
    const failure = typeof entries === 'string' ? entries : null;
    const { unsaved } = this;
    const stored = new Map(typeof entries === 'string' ? [] : entries);
    for (const { id, save } of unsaved) stored.set(id, save);
    const all = [...stored].map(([id, value]) => this.#read(id, value));
    const readable = all.filter((each) => 'save' in each).sort((a, b) => b.save.savedAt - a.save.savedAt);
    for (const { id, save } of readable) if (isAbandoned(save)) void this.#forget(id);
    return {
      readable: readable.filter(({ save }) => !save.isUntouched),
      unreadable: all.filter((each) => 'problem' in each),
      failure,
      isAtRisk: unsaved.some(({ save }) => !save.isUntouched),
    };
  }

  async delete(id: string): Promise<void> {
    const slot = this.slotOf(id);
    await slot?.flush();
    if (slot?.held.base !== null) await this.#database.delete(id);
    slot?.markDeleted();
    this.#announce();
  }

  /** Stores a value from a file under `id`, or under a new id if `mayReplace` refuses what is there. Gives the id. */
  async put(id: string, value: unknown, mayReplace: (stored: unknown) => boolean): Promise<string> {
    let given = id;
    await this.#database.update(id, (stored) => {
      given = stored === undefined || mayReplace(stored) ? id : randomId();
      return { id: given, value };
    });
    this.#announce();
    return given;
  }

  /** Asks the browser, once, not to clear the saves when it is short of room. Some browsers ask the player. */
  askToPersist(): void {
    if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#askedToPersist = true;
  }

  /** It stays if someone has just moved in it, or if the database fails. */
  #forget(id: string): Promise<void> {
    return this.#database.deleteIf(id, isAbandoned).catch(() => {});
  }

  #flush(): Promise<unknown> {
    return Promise.all([...this.#slots].filter((slot) => slot.isUnsaved).map((slot) => slot.flush()));
  }

  #read(id: string, stored: unknown): ReadableSave | UnreadableSave {
    try {
      return { id, save: parseSave(stored, this.#games) };
    } catch (error) {
      return { problem: 'unreadable', id, stored, cause: phraseOf(error) };
    }
  }

  #announce(): void {
    if (this.#signal.aborted) return;
    this.#otherTabs.postMessage(null);
    this.#tellListeners();
  }

  #tellListeners(): void {
    for (const listener of this.#listeners) listener();
  }

  #hold(held: HeldSave): SaveSlot {
    const slot = new SaveSlot(this.#database, held, () => this.#announce());
    this.#slots.add(slot);
    return slot;
  }
}
