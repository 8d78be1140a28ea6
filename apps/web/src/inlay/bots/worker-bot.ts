import type { Player, Prompt } from 'turnsmith';
import type { Inlay, InlayMove } from 'turnsmith/inlay';
import type { HintSource } from 'turnsmith/inlay/react';
import type { InlayBotLevel } from 'turnsmith/inlay/bots';
import { Thinker } from './thinker.js';
import type { BotApi } from './worker.js';

/** @translate */
export const BOTS: Readonly<Record<InlayBotLevel, string>> = {
  easy: 'Easy bot',
  medium: 'Medium bot',
  hard: 'Hard bot',
  expert: 'Expert bot',
};

const startWorker = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export function createWorkerBot(name: string, seed: number): Player<Inlay> {
  // A record from the arena may name a user's own bot, which this page does not have.
  const level = Object.hasOwn(BOTS, name) ? (name as InlayBotLevel) : 'medium';
  const thinker = new Thinker<BotApi>(startWorker);
  const answer = ({ view, signal }: Prompt<Inlay>): Promise<InlayMove> =>
    thinker.think<InlayMove>((api) => api.chooseInlayMove(view, { level, seed }), signal);
  return { getActionAsync: answer, getRewardAsync: answer };
}

export function createWorkerHint(): HintSource {
  const thinker = new Thinker<BotApi>(startWorker);
  return (view, signal) => thinker.think((api) => api.inlayHint(view), signal);
}
