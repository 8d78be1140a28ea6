import { InputError, readRecord, type GameRecord, type SeatInfo } from '@turnsmith/core';
import { readDeck } from '@turnsmith/inlay';
import { clip } from '../terminal/text.js';

const NAME_COLUMNS = 18;

function isDeck(bytes: Uint8Array): boolean {
  try {
    readDeck(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Reads a record of either game, and recognises a deck that was given in its place. */
export function readRecordFile(bytes: Uint8Array): GameRecord {
  try {
    return readRecord(bytes, { games: ['inlay', 'delve'] });
  } catch (error) {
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
