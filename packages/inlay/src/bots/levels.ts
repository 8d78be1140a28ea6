import { InputError, phrase } from '@turnsmith/core';
import { quote } from '../narration/quote.js';
import type { BotProfile } from './decide.js';
import { WEIGHTS, type Weights } from './weights.js';

/** How well a bot plays. */
export type InlayBotLevel = 'easy' | 'medium' | 'hard' | 'expert';

/** The levels, weakest first. */
export const INLAY_BOT_LEVELS: readonly InlayBotLevel[] = ['easy', 'medium', 'hard', 'expert'];

/** A bot that looks no further than its next action must not count on pieces that it lacks, nor on Master. */
const CAUTIOUS: Weights = { ...WEIGHTS, lackingPiece: 2, pace: 2.2, overrun: 1.5, masterReady: 0 };

const HARD: BotProfile = { turns: 3, width: 400, noise: 0.01, weights: WEIGHTS };

const PROFILES: Readonly<Record<InlayBotLevel, BotProfile>> = {
  easy: { turns: 1, width: 1, noise: 3.5, weights: CAUTIOUS },
  medium: { turns: 1, width: 6, noise: 0.4, weights: WEIGHTS },
  hard: HARD,
  expert: HARD,
};

/** How a level searches. `expert` has its own search, and falls back on `hard`'s. */
export function profileOf(level: InlayBotLevel): BotProfile {
  if (INLAY_BOT_LEVELS.includes(level)) return PROFILES[level];
  throw new InputError(
    'unknown-bot',
    phrase("A bot's level is easy, medium, hard or expert, not {level}.", { level: quote(level) }),
  );
}
