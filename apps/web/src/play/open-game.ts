import type { Replay } from '@turnsmith/core';
import { messageOf } from '../app/message-of.js';
import { loadEntry } from '../games/catalog.js';
import type { GameEntry } from '../games/game-entry.js';
import { openRecord } from '../games/progress.js';
import { SaveSlot } from '../saves/save-slot.js';
import type { SaveStore, UnreadableSave } from '../saves/save-store.js';

export interface OpenGame {
  readonly entry: GameEntry;
  readonly slot: SaveSlot;
  readonly replay: Replay;
}

/** Finds a save, fetches its game's code and verifies its moves. */
export async function openGame(saves: SaveStore, id: string): Promise<OpenGame | UnreadableSave | null> {
  const slot = await saves.open(id).catch((cause: unknown) => {
    throw new Error('Saved games cannot be read: the browser’s storage is blocked.', { cause });
  });
  if (!(slot instanceof SaveSlot)) return slot;
  const { save } = slot.held;
  const entry = await loadEntry(save.record.game);
  try {
    return { entry, slot, replay: openRecord(entry, save.record) };
  } catch (error) {
    return { id, stored: save, cause: messageOf(error) };
  }
}
