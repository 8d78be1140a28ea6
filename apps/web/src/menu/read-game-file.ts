import { decodeText, InputError, parseJson, readRecord, type GameRecord } from '@turnsmith/core';
import { GAME_IDS, loadEntry } from '../games/catalog.js';
import { openRecord, progressOf } from '../games/progress.js';
import { parseSave, SAVE_FORMAT, type Progress } from '../saves/save.js';

async function isDeck(bytes: Uint8Array): Promise<boolean> {
  const { isDeck } = await import('../inlay/setup/deck-file.js');
  return isDeck(bytes);
}

/** A save that was downloaded as unreadable can come back, once it is mended or this app is new enough. */
function recordInSave(text: string): GameRecord | undefined {
  const value = text.includes(SAVE_FORMAT) ? (parseJson(text) as { format?: unknown } | null) : null;
  return value?.format === SAVE_FORMAT ? parseSave(value).record : undefined;
}

async function recordIn(bytes: Uint8Array): Promise<GameRecord> {
  try {
    return readRecord(bytes, { games: GAME_IDS });
  } catch (error) {
    if (!(error instanceof InputError) || error.code !== 'not-a-record') throw error;
    const saved = recordInSave(decodeText(bytes));
    if (saved) return saved;
    if (!(await isDeck(bytes))) throw error;
    throw new InputError(
      'deck-for-record',
      'This is a deck of cards, not a game record. Load it in Inlay’s setup, under “Cards”.',
    );
  }
}

/** Reads a record and verifies every move, or throws an `InputError` that names the place and the cause. */
export async function readGameFile(bytes: Uint8Array): Promise<Progress> {
  const record = await recordIn(bytes);
  const entry = await loadEntry(record.game);
  return progressOf(entry, openRecord(entry, record));
}
