import type { HeldSave } from './save-slot.js';
import { SaveStore } from './save-store.js';
import { parseSave } from './save.js';

const KEY = 'turnsmith:unsaved';

function readCarried(): HeldSave[] {
  try {
    const carried = JSON.parse(sessionStorage.getItem(KEY) ?? '[]') as HeldSave[];
    sessionStorage.removeItem(KEY);
    return carried.map(({ id, base, save }) => ({ id, base, save: parseSave(save) }));
  } catch {
    return [];
  }
}

/** A reload cuts off a write to IndexedDB, so the tab hands what is unsaved to its next page synchronously. */
export function createSaveStore(): SaveStore {
  const saves = new SaveStore(readCarried());
  addEventListener('pagehide', () => {
    try {
      sessionStorage.setItem(KEY, JSON.stringify(saves.unsaved));
    } catch {
      // The table has already said that this browser does not save.
    }
  });
  return saves;
}
