import {
  InputError,
  parseJson,
  parseRecord,
  readRecord,
  tidyJson,
  unwrapText,
  type GameRecord,
  type SeatInfo,
} from '@turnsmith/core';
import { readDeck } from '@turnsmith/inlay';
import { clip } from '../terminal/text.js';

const NAME_COLUMNS = 18;
const KNOWN = { games: ['inlay', 'delve'] };
const SAVE_FORMAT = 'turnsmith-save';

function isDeck(bytes: Uint8Array): boolean {
  try {
    readDeck(bytes);
    return true;
  } catch {
    return false;
  }
}

/** The web app's own stored form of a game, which it offers for download when it cannot open it. */
function recordInSave(bytes: Uint8Array): GameRecord | null {
  const text = unwrapText(bytes);
  if (!text.includes(SAVE_FORMAT)) return null;
  const { format, record } = Object(parseJson(tidyJson(text))) as Record<string, unknown>;
  return format === SAVE_FORMAT ? parseRecord(record, KNOWN) : null;
}

/** Reads a record of either game, or a save that holds one, and recognises a deck that was given in its place. */
export function readRecordFile(bytes: Uint8Array): GameRecord {
  try {
    return readRecord(bytes, KNOWN);
  } catch (error) {
    const saved = error instanceof InputError && error.code === 'not-a-record' && recordInSave(bytes);
    if (saved) return saved;
    if (!isDeck(bytes)) throw error;
    throw new InputError('not-a-record', 'This is a deck, not a game record. “turnsmith deck” shows it.');
  }
}

/** A short, printable name for each of `count` seats. */
export function seatNames(seats: readonly SeatInfo[] | undefined, count: number): string[] {
  return Array.from(
    { length: count },
    (_, seat) => clip(seats?.[seat]?.name.trim() ?? '', NAME_COLUMNS) || `Player ${seat + 1}`,
  );
}
