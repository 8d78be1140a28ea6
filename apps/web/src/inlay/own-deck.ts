import { readDeck, type Puzzle } from 'turnsmith/inlay';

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
