import type { Random } from '@turnsmith/core';
import { cardOf, COLORS, type Puzzle, type PuzzleColor } from '../board/puzzle.js';
import { BUILT_IN_DECK, CARDS_FOR_SIX } from '../decks/built-in-deck.js';
import { pointsOf } from '../rules/standings.js';
import { faceUpPuzzles, type InlayState, type InlayView } from '../rules/view.js';

/** Begins the id of a guessed card, so that no move of the real game can name one. */
const GUESSED = '\0';

type Cards = Readonly<Record<PuzzleColor, readonly Puzzle[]>>;

/** What a player can suppose of the decks, from the cards in sight. */
export interface Supposition {
  /** The cards that may still come. */
  readonly likely: Cards;
  /** What the cards pay, as a share of what the built-in ones do. */
  readonly richness: number;
}

function byColor(cards: readonly Puzzle[], fallback?: Cards): Cards {
  const [white, black] = COLORS.map((color) => {
    const own = cards.filter((card) => card.color === color);
    return own.length > 0 || !fallback ? own : fallback[color];
  });
  return { white: white!, black: black! };
}

function usualPoints({ white, black }: Cards): number {
  return pointsOf(white) / white.length + pointsOf(black) / black.length;
}

function faceOf({ color, points, reward, rows }: Puzzle): string {
  return `${color} ${points} ${reward} ${rows.join('')}`;
}

/** While all cards in sight are built-in ones, the rest of that deck is to come. Otherwise, more of their like. */
export function suppose(view: InlayView): Supposition {
  const seen = [
    ...faceUpPuzzles(view),
    ...view.players.flatMap(({ puzzles, completed }) => [...puzzles, ...completed]),
    ...(view.solo?.opponentCompleted ?? []),
  ];
  const builtIn = byColor(BUILT_IN_DECK);
  const known = view.players.length === 6 ? [...BUILT_IN_DECK, ...CARDS_FOR_SIX] : BUILT_IN_DECK;
  const faces = new Map(known.map((card) => [card.id, faceOf(card)]));
  if (seen.every((card) => faces.get(card.id) === faceOf(card))) {
    const rest = known.filter(({ id }) => !seen.some((card) => card.id === id));
    return { likely: byColor(rest, builtIn), richness: 1 };
  }
  const likely = byColor(seen, builtIn);
  return { likely, richness: usualPoints(likely) / usualPoints(builtIn) };
}

/** A whole game that looks like `view`, with decks that are made up. */
export function guessGame(view: InlayView, { likely }: Supposition, random: Random): InlayState {
  const [white, black] = COLORS.map((color) => {
    const cards = random.shuffle(likely[color]);
    return Array.from({ length: view.deckSizes[color] }, (_, index) => ({
      ...cardOf(cards[index % cards.length]!),
      id: `${GUESSED}${color}${index}`,
    }));
  });
  return { table: view, decks: { white: white!, black: black! } };
}

/** A view of a guessed game, with a gap wherever a made-up card has come to lie face up. */
export function withoutGuesses(view: InlayView): InlayView {
  const real = (slots: readonly (Puzzle | null)[]): (Puzzle | null)[] =>
    slots.map((card) => (card?.id.startsWith(GUESSED) ? null : card));
  return {
    ...view,
    rows: { white: real(view.rows.white), black: real(view.rows.black) },
    solo: view.solo && { ...view.solo, grid: real(view.solo.grid) },
  };
}
