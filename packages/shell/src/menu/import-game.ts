import { phrase, type Phrase } from '@turnsmith/core';
import type { Catalog } from '../games/catalog.js';
import { KnownGames, storeArrival } from '../saves/known-games.js';
import type { SaveStore } from '../saves/save-store.js';
import { createSave, randomId } from '../saves/save.js';
import { readGameFile, type OnEntry } from './read-game-file.js';

export interface ImportedGame {
  /** The query string that opens it. */
  readonly to: string;
  /** How it stands to a game that was here. A new game has none. */
  readonly text?: Phrase;
}

/** Adds the game in a file, unless it is here already. Throws an `InputError` if the file is wrong. */
export async function importGame(
  saves: SaveStore,
  catalog: Catalog,
  bytes: Uint8Array,
  onEntry: OnEntry,
): Promise<ImportedGame> {
  const progress = await readGameFile(catalog, bytes, onEntry);
  const save = createSave(progress);
  const arrival = new KnownGames((await saves.list()).readable).place(save);
  const to = (id: string): string => `${progress.finished ? 'replay' : 'save'}=${id}`;
  if (arrival.kind === 'new') return { to: to(saves.add(progress)) };
  if (arrival.kind === 'here')
    return {
      to: to(arrival.id),
      text: phrase(
        arrival.isAhead ? 'This game is here already, and is further on here.' : 'This game is here already.',
      ),
    };
  // Where storage fails, this tab holds the game, and its table says so.
  const id = await storeArrival(saves, randomId(), save, arrival).catch(() => null);
  if (id === null) return { to: to(saves.add(progress)) };
  const text =
    arrival.kind === 'split'
      ? phrase('This game split off from one that is here, at move {number}. Both are kept.', {
          number: arrival.at + 1,
        })
      : phrase('This game was here at move {before}, and has moved on to move {now}.', {
          before: arrival.earlier.save.record.moves.length,
          now: progress.record.moves.length,
        });
  return { to: to(id), text };
}
