import { messageOf } from '../app/message-of.js';
import { SaveDatabase } from './save-database.js';
import { SaveSlot, type HeldSave } from './save-slot.js';
import { createSave, parseSave, randomId, type Progress, type Save } from './save.js';

export interface ReadableSave {
  readonly id: string;
  readonly save: Save;
}

export interface UnreadableSave {
  readonly id: string;
  readonly stored: unknown;
  readonly cause: string;
}

export interface SaveList {
  /** The latest first. */
  readonly readable: readonly ReadableSave[];
  readonly unreadable: readonly UnreadableSave[];
  /** True if the database cannot be read, or refuses one of the games listed. */
  readonly isAtRisk: boolean;
}

function read(id: string, stored: unknown): ReadableSave | UnreadableSave {
  try {
    return { id, save: parseSave(stored) };
  } catch (error) {
    return { id, stored, cause: messageOf(error) };
  }
}

/** All the games of this browser: those in the database, and those that this tab could not put there. */
export class SaveStore {
  readonly #database = new SaveDatabase();
  readonly #slots = new Set<SaveSlot>();

  constructor(unsaved: readonly HeldSave[] = []) {
    for (const held of unsaved) void this.#hold(held).flush();
  }

  get unsaved(): HeldSave[] {
    return [...this.#slots].filter((slot) => slot.isUnsaved).map((slot) => slot.held);
  }

  /** Starts to store a new game, and returns its id at once. */
  add(progress: Progress): string {
    const id = randomId();
    void this.#hold({ id, base: null, save: createSave(progress) }).flush();
    return id;
  }

  /** The latest position of a game, or `null` if there is no such game. */
  async open(id: string): Promise<SaveSlot | UnreadableSave | null> {
    const held = [...this.#slots].find((slot) => slot.isUnsaved && slot.held.id === id);
    if (held) return held;
    const stored = await this.#database.get(id);
    if (stored === undefined) return null;
    const found = read(id, stored);
    return 'save' in found ? this.#hold({ ...found, base: found.save.revision }) : found;
  }

  /** Whether another tab has played on from where this slot stands. */
  async isOutdated(slot: SaveSlot): Promise<boolean> {
    await slot.flush();
    const { id, base } = slot.held;
    const found = read(id, await this.#database.get(id).catch(() => undefined));
    if (!('save' in found) || slot.isUnsaved || slot.held.base !== base) return false;
    return JSON.stringify(found.save.record.moves) !== JSON.stringify(slot.held.save.record.moves);
  }

  async list(): Promise<SaveList> {
    await Promise.all([...this.#slots].map((slot) => slot.flush()));
    const entries = await this.#database.entries().catch(() => null);
    const { unsaved } = this;
    const stored = new Map([...(entries ?? []), ...unsaved.map(({ id, save }) => [id, save] as const)]);
    const all = [...stored].map(([id, value]) => read(id, value));
    return {
      readable: all.filter((each) => 'save' in each).sort((a, b) => b.save.savedAt - a.save.savedAt),
      unreadable: all.filter((each) => 'cause' in each),
      isAtRisk: entries === null || unsaved.length > 0,
    };
  }

  async delete(id: string): Promise<void> {
    const slots = [...this.#slots].filter((slot) => slot.held.id === id);
    await Promise.all(slots.map((slot) => slot.flush()));
    if (!slots.some((slot) => slot.isUnsaved && slot.held.base === null)) await this.#database.delete(id);
    for (const slot of slots) this.#slots.delete(slot);
  }

  #hold(held: HeldSave): SaveSlot {
    const slot = new SaveSlot(this.#database, held);
    this.#slots.add(slot);
    return slot;
  }
}
