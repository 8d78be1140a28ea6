import { createRandom, type Player, type Prompt } from '@turnsmith/core';
import type { GameEntry } from '../games/game-entry.js';

const RANDOM = 'random';

function hasOwnBots({ bots, createBot, searchWorker }: GameEntry): boolean {
  return bots !== undefined && (createBot ?? searchWorker) !== undefined;
}

/** Labels by name. A game that has no bot yet gets one that plays its `sampleMove`. */
export function botsOf(entry: GameEntry): Readonly<Record<string, string>> {
  if (hasOwnBots(entry)) return entry.bots!;
  return entry.game.sampleMove ? { [RANDOM]: 'Random moves' } : {};
}

/** The entry, able to make each of `botsOf`. */
export function withBots(entry: GameEntry): GameEntry {
  if (hasOwnBots(entry)) return entry;
  const createBot = (_name: string, seed: number): Player => {
    const random = createRandom(seed);
    const answer = async ({ request, view }: Prompt): Promise<unknown> =>
      request.kind === 'reward' ? random.pick(request.options) : entry.game.sampleMove!(view, random);
    return { getActionAsync: answer, getRewardAsync: answer };
  };
  return { ...entry, createBot };
}
