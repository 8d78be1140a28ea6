import { writeRecord, type GameRecord } from '@turnsmith/core';

/** Long enough for the browser to have asked where the file goes. */
const KEEP_MS = 60_000;

function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

export function downloadRecord(record: GameRecord): void {
  const day = new Date().toISOString().slice(0, 10);
  download(`${record.game}-${day}-move-${record.moves.length}.json`, writeRecord(record));
}

/** Hands over a save that cannot be read, as it is. */
export function downloadStored(id: string, stored: unknown): void {
  download(
    `turnsmith-save-${id}.json`,
    typeof stored === 'string' ? stored : JSON.stringify(stored, null, 2),
  );
}
