import type { Random } from '@turnsmith/core';
import { maskOfRows, sizeOf } from '../board/mask.js';
import { cardOf, type Puzzle, type PuzzleColor } from '../board/puzzle.js';
import { faceUpPuzzles, type InlayState, type InlayView } from '../rules/view.js';
import { BUILT_IN_DECK, isBuiltInCard } from './built-in-deck.js';

/** Begins the id of a guessed card, so that no move of the real game can name one. */
const GUESSED = '\0';
/** The range of the built-in cards, with a little to spare. The expert's network was trained on such cards. */
const USUAL = {
  white: { cells: [1, 10], points: [0, 2] },
  black: { cells: [7, 17], points: [3, 5] },
} as const;

function cellsIn({ rows }: Puzzle): number {
  return sizeOf(maskOfRows(rows));
}

function isInOnePiece({ rows }: Puzzle): boolean {
  const open = maskOfRows(rows);
  const [notFirst, notLast] = [maskOfRows(Array(5).fill('#....')), maskOfRows(Array(5).fill('....#'))];
  let reached = open & -open;
  for (let before = 0; before !== reached;) {
    before = reached;
    reached |=
      open & (((reached & notLast) << 1) | ((reached & notFirst) >> 1) | (reached << 5) | (reached >> 5));
  }
  return reached === open;
}

export function cardsSeen(view: InlayView): Puzzle[] {
  const taken = view.players.flatMap(({ puzzles, completed }) => [...puzzles, ...completed]);
  return [...faceUpPuzzles(view), ...taken, ...(view.solo?.opponentCompleted ?? [])];
}

/** Whether the built-in deck might have held this card. */
export function isUsual(card: Puzzle): boolean {
  const within = (value: number, [least, most]: readonly [number, number]): boolean =>
    value >= least && value <= most;
  const { cells, points } = USUAL[card.color];
  return within(cellsIn(card), cells) && within(card.points, points) && isInOnePiece(card);
}

export function isGuessed({ id }: Puzzle): boolean {
  return id.startsWith(GUESSED);
}

function guessedCopies(cards: readonly Puzzle[], copy: number): Puzzle[] {
  return cards.map((card) => ({ ...cardOf(card), id: `${GUESSED}${copy} ${card.id}` }));
}

function indexOfNearest(builtIn: readonly Puzzle[], card: Puzzle): number {
  // A search guesses for every iteration, and comparing faces would be most of its work.
  const itself = isBuiltInCard(card) ? builtIn.findIndex(({ id }) => id === card.id) : -1;
  if (itself >= 0) return itself;
  const distances = builtIn.map(
    (other) =>
      4 * Math.abs(other.points - card.points) +
      2 * Math.abs(cellsIn(other) - cellsIn(card)) +
      Number(other.reward !== card.reward) +
      Number(maskOfRows(other.rows) !== maskOfRows(card.rows)) / 2,
  );
  return distances.indexOf(Math.min(...distances));
}

function withoutNearest(builtIn: readonly Puzzle[], seen: readonly Puzzle[]): Puzzle[] {
  const rest = builtIn.slice();
  for (const card of seen) rest.splice(indexOfNearest(rest, card), 1);
  return rest;
}

/**
 * At least `count` cards of a colour that may still come. A view does not say which deck is in use. While the cards
 * seen are usual, these are the built-in ones, less the nearest to each card seen. Otherwise they are more of their like.
 */
export function likelyCards(view: InlayView, color: PuzzleColor, count: number): Puzzle[] {
  const builtIn = BUILT_IN_DECK.filter((card) => card.color === color);
  const seen = cardsSeen(view).filter((card) => card.color === color);
  const isLikeBuiltIn = seen.every((card) => isBuiltInCard(card) || isUsual(card));
  const likely = isLikeBuiltIn ? guessedCopies(withoutNearest(builtIn, seen), 0) : [];
  for (let copy = 1; likely.length < count; copy++)
    likely.push(...guessedCopies(isLikeBuiltIn ? builtIn : seen, copy));
  return likely;
}

/**
 * A whole game that looks like `view`, with made-up decks: a search's `guess`. It suits any deck and any number of players.
 * @example
 * const state = guessInlayState(view, createRandom(1));
 */
export function guessInlayState(view: InlayView, random: Random): InlayState {
  const deckOf = (color: PuzzleColor): Puzzle[] => {
    const size = view.deckSizes[color];
    return random.shuffle(likelyCards(view, color, size)).slice(0, size);
  };
  return { table: view, decks: { white: deckOf('white'), black: deckOf('black') } };
}
