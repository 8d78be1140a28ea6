import { createRandom } from '@turnsmith/core';
import { BUILT_IN_DECK, type Inlay, type Puzzle } from '@turnsmith/inlay';
import type { NewGame } from '../games/game-entry.js';

function isBuiltIn({ id, rows, points, reward }: Puzzle): boolean {
  const card = BUILT_IN_DECK.find((each) => each.id === id);
  return card?.rows.join() === rows.join() && card.points === points && card.reward === reward;
}

/** A fresh deal for the same seats. Of a user's own deck a record holds only the cards dealt, so those are reused. */
export function rematchOf({ setup, seats }: NewGame<Inlay>, seed: number): NewGame<Inlay> {
  const { players, piecesPerShape, level, deck = BUILT_IN_DECK } = setup;
  const cards = deck.every(isBuiltIn) ? {} : { deck: createRandom(seed).shuffle(deck), shuffle: false };
  return { setup: { players, piecesPerShape, level, seed, ...cards }, seats };
}
