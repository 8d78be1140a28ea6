import { createRandom, InputError } from 'turnsmith';
import { BUILT_IN_DECK, type Inlay, type InlaySetup, type Puzzle } from 'turnsmith/inlay';
import type { SetupChoices } from 'turnsmith/shell';
import type { OwnDeck } from './own-deck.js';

function isBuiltIn({ id, rows, points, reward }: Puzzle): boolean {
  const card = BUILT_IN_DECK.find((each) => each.id === id);
  return card?.rows.join() === rows.join() && card.points === points && card.reward === reward;
}

const whiteIn = (cards: readonly Puzzle[]): number => cards.filter(({ color }) => color === 'white').length;

/** Of a game that was imported, only the cards dealt are known. Unless the built-in deck gave them, they are reused. */
function cardsOf({ players, deck }: InlaySetup, seed: number): Partial<InlaySetup> {
  if (!deck) return {};
  const hasEveryWhite = players === 1 || whiteIn(deck) === whiteIn(BUILT_IN_DECK);
  return hasEveryWhite && deck.every(isBuiltIn)
    ? {}
    : { deck: createRandom(seed).shuffle(deck), shuffle: false };
}

export function setupOf({ players, seed, options, extra, last }: SetupChoices<Inlay>): InlaySetup {
  if (players === 6 && !options.relay)
    throw new InputError('bad-setup', 'Six can play only with the option “relay”.');
  // The rules check its cards, as they do any deck.
  const own = extra as OwnDeck | undefined;
  return { players, seed, ...options, ...(own ? { deck: own.cards } : last && cardsOf(last, seed)) };
}
