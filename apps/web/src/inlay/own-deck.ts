import { InputError } from 'turnsmith';
import { inlay, type Puzzle } from 'turnsmith/inlay';

export interface OwnDeck {
  readonly fileName: string;
  readonly cards: readonly Puzzle[];
}

/** The rules check each card before they count them. Whether there are enough is for the setup form to say. */
function areCards(deck: unknown): deck is Puzzle[] {
  if (!Array.isArray(deck) || deck.length === 0) return false;
  try {
    inlay.parseSetup({ players: 2, deck });
    return true;
  } catch (error) {
    return error instanceof InputError && error.code === 'too-few-cards';
  }
}

/** The deck that the setup screen stored, if it is still whole. */
export function ownDeckIn(stored: unknown): OwnDeck | undefined {
  const { fileName, cards } = Object(stored) as Record<keyof OwnDeck, unknown>;
  return typeof fileName === 'string' && areCards(cards) ? { fileName, cards } : undefined;
}
