import type { Page } from '@playwright/test';
import type { Save } from '../../../../packages/shell/src/saves/save.js';

/** Puts values into the app's database as another build would have, and returns all that it then holds. */
export function storedSaves(page: Page, additions: Record<string, unknown> = {}): Promise<Save[]> {
  return page.evaluate(
    (values) =>
      new Promise<Save[]>((resolve, reject) => {
        const opening = indexedDB.open('turnsmith', 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore('saves');
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('saves', 'readwrite');
          const store = transaction.objectStore('saves');
          for (const [id, value] of Object.entries(values)) store.put(value, id);
          const all = store.getAll();
          transaction.oncomplete = () => resolve(all.result);
          opening.result.close();
        };
      }),
    additions,
  );
}

/** The moves of each stored game, the shortest game first. */
export async function storedMoves(page: Page) {
  return (await storedSaves(page)).map(({ record }) => record.moves).sort((a, b) => a.length - b.length);
}
