import { writeRecord, type GameRecord } from '@turnsmith/core';

/** Long enough for the browser to have asked where the file goes. */
const KEEP_MS = 60_000;

/** The day by the player's clock, as 2030-01-31. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

export function downloadRecord(record: GameRecord): void {
  download(`${record.game}-${today()}-move-${record.moves.length}.json`, writeRecord(record));
}

/** Hands over a save that cannot be read, as it is. */
export function downloadStored(id: string, stored: unknown): void {
  download(
    `turnsmith-save-${id}.json`,
    typeof stored === 'string' ? stored : JSON.stringify(stored, null, 2),
  );
}
