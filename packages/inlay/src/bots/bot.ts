import type { Player, Prompt } from '@turnsmith/core';
import type { Inlay } from '../inlay.js';
import type { InlayMove } from '../rules/moves.js';
import type { InlayView } from '../rules/view.js';
import { decide } from './decide.js';
import { decideAsExpert } from './expert/expert.js';
import { MODEL } from './expert/model.js';
import { unpack } from './expert/packing.js';
import { profileOf, type InlayBotLevel } from './levels.js';
import type { RecipeBook } from './recipes.js';

/** Which bot plays. */
export interface InlayBotOptions {
  readonly level: InlayBotLevel;
  /** Default: 0. */
  readonly seed?: number;
}

function createMind(level: InlayBotLevel, seed: number): (view: InlayView) => InlayMove {
  const profile = profileOf(level);
  const book: RecipeBook = new Map();
  if (level !== 'expert') return (view) => decide(view, profile, seed, book);
  const weights = unpack(MODEL);
  return (view) => decideAsExpert(view, weights, seed, book);
}

/**
 * The move that a bot makes for the view's seat, which must be the one asked. The same arguments always give
 * the same move, so this is all that a Web Worker needs.
 * @example
 * onmessage = ({ data }) => postMessage(chooseInlayMove(data.view, { level: 'hard', seed: data.seed }));
 */
export function chooseInlayMove(view: InlayView, { level, seed = 0 }: InlayBotOptions): InlayMove {
  return createMind(level, seed)(view);
}

/**
 * A player that makes the moves of `chooseInlayMove`, on the caller's thread.
 * @example
 * const players = [new HumanPlayer(), createInlayBot({ level: 'hard', seed: 1 })];
 */
export function createInlayBot({ level, seed = 0 }: InlayBotOptions): Player<Inlay> {
  const choose = createMind(level, seed);
  const answer = async ({ view, signal }: Prompt<Inlay>): Promise<InlayMove> => {
    signal.throwIfAborted();
    return choose(view);
  };
  return { getActionAsync: answer, getRewardAsync: answer };
}
