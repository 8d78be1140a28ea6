import { createRandom, InputError } from 'turnsmith';
import { BUILT_IN_DECK, readDeck, type Inlay, type InlaySetup, type Puzzle } from 'turnsmith/inlay';
import type { SetupChoices } from 'turnsmith/shell';

export interface OwnDeck {
  readonly fileName: string;
  readonly cards: readonly Puzzle[];
}

export function cardsIn(file: Uint8Array | string): readonly Puzzle[] | undefined {
  try {
    return readDeck(file);
  } catch {
    return undefined;
  }
}

/** The deck that the setup screen stored, if it is still whole. */
export function ownDeckIn(stored: unknown): OwnDeck | undefined {
  const { fileName, cards } = Object(stored) as Record<keyof OwnDeck, unknown>;
  const checked = Array.isArray(cards) && cardsIn(JSON.stringify(cards));
  return checked && typeof fileName === 'string' ? { fileName, cards: checked } : undefined;
}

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
  const own = ownDeckIn(extra);
  return { players, seed, ...options, ...(own ? { deck: own.cards } : last && cardsOf(last, seed)) };
}
