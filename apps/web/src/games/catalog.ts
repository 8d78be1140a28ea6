import { InputError } from '@turnsmith/core';
import type { GameEntry } from './game-entry.js';

interface Listing {
  readonly title: string;
  readonly load: () => Promise<{ readonly entry: GameEntry }>;
}

const CATALOG: Readonly<Record<string, Listing>> = {
  inlay: { title: 'Inlay', load: () => import('../inlay/entry.js') },
  delve: { title: 'Delve', load: () => import('../delve/entry.js') },
};

export const GAME_IDS: readonly string[] = Object.keys(CATALOG);

export function titleOf(id: string): string {
  return CATALOG[id]?.title ?? id;
}

/** Fetches a game's code. */
export async function loadEntry(id: string): Promise<GameEntry> {
  if (GAME_IDS.includes(id)) return (await CATALOG[id]!.load()).entry;
  throw new InputError(
    'unknown-game',
    `There is no game “${id.slice(0, 40)}”. The games are ${GAME_IDS.join(' and ')}.`,
  );
}
