import type { HeldSave } from './save-slot.js';
import { SaveStore, type SaveStoreOptions } from './save-store.js';
import { parseSave } from './save.js';

function readCarried(key: string): HeldSave[] {
  try {
    const carried = JSON.parse(sessionStorage.getItem(key) ?? '[]') as HeldSave[];
    sessionStorage.removeItem(key);
    return carried.map(({ id, base, save }) => ({ id, base, save: parseSave(save) }));
  } catch {
    return [];
  }
}

/** A reload cuts off a write to IndexedDB, so the tab hands what is unsaved to its next page synchronously. */
export function createSaveStore(options: SaveStoreOptions): SaveStore {
  const key = `${options.name}:unsaved`;
  const saves = new SaveStore(options, readCarried(key));
  const handOver = (): void => {
    try {
      sessionStorage.setItem(key, JSON.stringify(saves.unsaved));
    } catch {
      // The table has already said that this browser does not save.
    }
  };
  addEventListener('pagehide', handOver, { signal: options.signal });
  return saves;
}
