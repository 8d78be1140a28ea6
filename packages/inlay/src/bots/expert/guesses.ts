import type { Random } from '@turnsmith/core';
import { isUsual, likelyCards } from '../../decks/guess-decks.js';
import { faceUpPuzzles, type InlayState, type InlayView } from '../../rules/view.js';

/** No search looks deeper into a deck, and the network takes all longer ones for the same. */
const MOST_CARDS = 24;

/** True while the cards in play are like those that the network was trained on. */
export function looksUsual(view: InlayView): boolean {
  return [...faceUpPuzzles(view), ...view.players[view.seat]!.puzzles].every(isUsual);
}

/**
 * Deals decks that might lie behind a view. Each deal starts where the last one's top cards ended, so a few deals
 * try most cards on top.
 */
export function createGuesses(view: InlayView, random: Random): (deal: number) => InlayState['decks'] {
  const [white, black] = (['white', 'black'] as const).map((color) => {
    const count = Math.min(MOST_CARDS, view.deckSizes[color]);
    const cards = random.shuffle(likelyCards(view, color, count));
    const stride = [3, 5, 7].find((step) => cards.length % step !== 0) ?? 1;
    return (deal: number) =>
      Array.from({ length: count }, (_, at) => cards[(deal * stride + at) % cards.length]!);
  });
  return (deal) => ({ white: white!(deal), black: black!(deal) });
}
