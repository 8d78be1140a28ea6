import { decodeText, InputError, parseJson, readRecord, type GameRecord } from '@turnsmith/core';
import type { Catalog } from '../games/catalog.js';
import type { GameEntry } from '../games/game-entry.js';
import { openRecord, progressOf } from '../games/progress.js';
import { parseSave, SAVE_FORMAT, type Progress } from '../saves/save.js';

/** Told whose file it is, since a problem with it may be in that game's words. */
export type OnEntry = (entry: GameEntry) => void;

/** A save that was downloaded as unreadable can come back, once it is mended or this app is new enough. */
function recordInSave(text: string, games: readonly string[]): GameRecord | undefined {
  const value = text.includes(SAVE_FORMAT) ? (parseJson(text) as { format?: unknown } | null) : null;
  return value?.format === SAVE_FORMAT ? parseSave(value, games).record : undefined;
}

async function recordIn(catalog: Catalog, bytes: Uint8Array, onEntry: OnEntry): Promise<GameRecord> {
  try {
    return readRecord(bytes, { games: catalog.ids });
  } catch (error) {
    if (!(error instanceof InputError) || error.code !== 'not-a-record') throw error;
    const saved = recordInSave(decodeText(bytes), catalog.ids);
    if (saved) return saved;
    const entries = await catalog.loadAll();
    const explanations = await Promise.all(entries.map(async (entry) => entry.explainFile?.(bytes)));
    const index = explanations.findIndex(Boolean);
    if (index < 0) throw error;
    onEntry(entries[index]!);
    throw new InputError('not-a-record', explanations[index]!);
  }
}

/** Reads a record and verifies every move, or throws an `InputError` that names the place and the cause. */
export async function readGameFile(
  catalog: Catalog,
  bytes: Uint8Array,
  onEntry: OnEntry = () => {},
): Promise<Progress> {
  const record = await recordIn(catalog, bytes, onEntry);
  const entry = await catalog.load(record.game);
  onEntry(entry);
  return progressOf(entry, openRecord(entry, record));
}
