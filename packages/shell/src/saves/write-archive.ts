import type { SaveList } from './save-store.js';

export const ARCHIVE_FORMAT = 'turnsmith-saves';

/** Every save by its id, as it is stored, those that cannot be read included. */
export function writeArchive({ readable, unreadable }: SaveList): string {
  const saves = [
    ...readable.map(({ id, save }) => ({ id, save })),
    ...unreadable.map(({ id, stored }) => ({ id, save: stored })),
  ];
  return JSON.stringify({ format: ARCHIVE_FORMAT, version: 1, saves });
}
