import type { GameRecord } from '@turnsmith/core';
import { decide } from '../src/bots/decide.js';
import { profileOf, type InlayBotLevel } from '../src/bots/levels.js';
import type { RecipeBook } from '../src/bots/recipes.js';
import { inlay, type Inlay, type InlayMove, type InlaySetup } from '../src/index.js';

export const LEVELS: readonly InlayBotLevel[] = ['easy', 'medium', 'hard'];

const book: RecipeBook = new Map();

/** A game that bots play to its end, after the `opening` moves. */
export function botGame(
  setup: InlaySetup,
  levels: readonly InlayBotLevel[],
  opening: readonly InlayMove[] = [],
): GameRecord<Inlay> {
  const moves: InlayMove[] = [];
  for (
    let state = inlay.setup(setup);
    inlay.request(state);
    state = inlay.apply(state, moves.at(-1)!).state
  ) {
    moves.push(
      opening[moves.length] ?? decide(state.table, profileOf(levels[state.table.seat]!), setup.seed!, book),
    );
  }
  return { format: 'turnsmith-record', version: 1, game: inlay.id, setup, moves };
}
