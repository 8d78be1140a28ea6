import type { Random } from '@turnsmith/core';
import { maskOfRows, sizeOf } from '../../board/mask.js';
import type { Puzzle, PuzzleColor } from '../../board/puzzle.js';
import { BUILT_IN_DECK } from '../../decks/built-in-deck.js';
import { faceUpPuzzles, type InlayState, type InlayView } from '../../rules/view.js';

/** No search looks deeper into a deck, and the network takes all longer ones for the same. */
const MOST_CARDS = 24;
/** The cards that the network was trained on, with a little to spare. */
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

function cardsSeen(view: InlayView): Puzzle[] {
  const taken = view.players.flatMap(({ puzzles, completed }) => [...puzzles, ...completed]);
  return [...faceUpPuzzles(view), ...taken, ...(view.solo?.opponentCompleted ?? [])];
}

/** True while the cards in play are like those of the usual decks. */
export function looksUsual(view: InlayView): boolean {
  const within = (value: number, [least, most]: readonly [number, number]): boolean =>
    value >= least && value <= most;
  return [...faceUpPuzzles(view), ...view.players[view.seat]!.puzzles].every((card) => {
    const { cells, points } = USUAL[card.color];
    return within(cellsIn(card), cells) && within(card.points, points) && isInOnePiece(card);
  });
}

/** The built-in cards of a colour, less the most similar one for each card seen, and at least `count` of them. */
function standIns(seen: readonly Puzzle[], color: PuzzleColor, count: number): Puzzle[] {
  const all = BUILT_IN_DECK.filter((card) => card.color === color);
  const rest = all.slice();
  for (const card of seen) {
    if (card.color !== color || rest.length === 0) continue;
    const distances = rest.map(
      (other) =>
        4 * Math.abs(other.points - card.points) +
        2 * Math.abs(cellsIn(other) - cellsIn(card)) +
        Number(other.reward !== card.reward) +
        Number(maskOfRows(other.rows) !== maskOfRows(card.rows)) / 2,
    );
    rest.splice(distances.indexOf(Math.min(...distances)), 1);
  }
  while (rest.length < count) rest.push(...all);
  return rest.map((card, index) => ({ ...card, id: `unseen ${color} ${index}` }));
}

/**
 * Deals decks that might lie behind a view. A view does not say which deck is in use, so they are made of
 * built-in cards. Each deal starts where the last one's top cards ended, so a few deals try most cards on top.
 */
export function createGuesses(view: InlayView, random: Random): (deal: number) => InlayState['decks'] {
  const seen = cardsSeen(view);
  const [white, black] = (['white', 'black'] as const).map((color) => {
    const count = Math.min(MOST_CARDS, view.deckSizes[color]);
    const cards = random.shuffle(standIns(seen, color, count));
    const stride = [3, 5, 7].find((step) => cards.length % step !== 0) ?? 1;
    return (deal: number) =>
      Array.from({ length: count }, (_, at) => cards[(deal * stride + at) % cards.length]!);
  });
  return (deal) => ({ white: white!(deal), black: black!(deal) });
}
