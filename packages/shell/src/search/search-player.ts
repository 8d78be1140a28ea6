import type { Player, Prompt } from '@turnsmith/core';
import type { GameEntry } from '../games/game-entry.js';
import { askSearch } from './ask-search.js';

export function searchPlayer(entry: GameEntry, name: string, seed: number): Player {
  const answer = async ({ request, view, signal }: Prompt): Promise<unknown> =>
    (await askSearch(entry, { name, seed, request, view }, signal))[0]!.move;
  return { getActionAsync: answer, getRewardAsync: answer };
}
