import type { Piece } from '../board/pieces.js';
import type { Puzzle, PuzzleColor } from '../board/puzzle.js';

type CardData = readonly [rows: string, points: number, reward: Piece];

const WHITE: readonly CardData[] = [
  ['##### ##### #..## ##### #####', 0, 'I2'],
  ['##### ##.## ##.## ##### #####', 0, 'I2'],
  ['##### ###.# ##..# ##### #####', 0, 'I3'],
  ['##### .#### .#### .#### #####', 0, 'L2'],
  ['##### ##### #.### #.### #.###', 0, 'I3'],
  ['##### #..## #.### ##### #####', 0, 'L2'],
  ['##### ##.## #..## ##.## #####', 0, 'I4'],
  ['##### ##.## ##.## ##..# #####', 0, 'O2'],
  ['##### ##.## #..## #.### #####', 0, 'L3'],
  ['##### ##### #.... ##### #####', 0, 'Z'],
  ['##### ##..# ##..# ##### #####', 0, 'T'],
  ['##### ##### ##..# ##### #####', 1, 'O1'],
  ['##### #..## ##.## ##### #####', 1, 'I2'],
  ['##### ##### ####. ####. ####.', 1, 'I2'],
  ['##### ##.## ##..# ###.# #####', 1, 'I2'],
  ['##### ###.# ##..# ###.# #####', 1, 'I3'],
  ['##### #..## #.### #.### #####', 1, 'L2'],
  ['##### ##.## #...# ##.## #####', 1, 'I3'],
  ['##### #.### #...# #.### #####', 1, 'L2'],
  ['##### ##.## ##..# ##..# ###.#', 1, 'I4'],
  ['##### ##..# #...# ##.## #####', 1, 'O2'],
  ['##### #.... #.##. ##### #####', 1, 'L3'],
  ['###.# ###.# ##..# ###.# ###.#', 1, 'Z'],
  ['##### ###.. ##..# #..## #####', 1, 'T'],
  ['##### #.### #...# ###.# #####', 2, 'I2'],
  ['##### #..## #...# #..## #####', 2, 'I3'],
  ['##### #..## #...# ##..# #####', 2, 'L2'],
  ['###.# ##..# ##..# ##..# ###.#', 2, 'I4'],
  ['##### #...# #..## ...## #####', 2, 'O2'],
  ['##### ###.# #...# #...# ###.#', 2, 'Z'],
  ['#.### #..## ....# ..### #####', 2, 'L3'],
  ['##### #..## #.... #..## #####', 2, 'T'],
];

const BLACK: readonly CardData[] = [
  ['##### ##..# #..## #..## ..###', 3, 'I2'],
  ['##### ###.. ###.. #...# #..##', 3, 'I3'],
  ['#.### #..## #...# #..## #.###', 3, 'L2'],
  ['##..# #.... #...# ##.## #####', 3, 'I4'],
  ['#...# #.... #..## ##.## #####', 3, 'O2'],
  ['##.## ....# ....# #.### #####', 3, 'Z'],
  ['##..# ##..# #...# ##..# ##..#', 3, 'L3'],
  ['.#### ....# ....# .#### #####', 3, 'T'],
  ['##### #...# #...# ##... ##...', 4, 'O1'],
  ['##### #.... #.... ##..# ##..#', 4, 'I2'],
  ['##### ##... ##... #.... #..##', 4, 'I2'],
  ['##### #..## ....# ....# #...#', 4, 'I3'],
  ['##### ..... ##... ##... ###..', 4, 'L2'],
  ['##..# #...# #.... ##... ##..#', 4, 'I3'],
  ['#..## ..... ..... #..## #####', 4, 'L2'],
  ['##... ##... ....# ....# ..###', 5, 'O1'],
  ['##..# ##... ..... ....# #..##', 5, 'O1'],
  ['...## ..... ..... ##... #####', 5, 'O1'],
  ['....# ..... ##... ###.. ###..', 5, 'O1'],
  ['##### ..... ..... #...# #...#', 5, 'O1'],
];

const BLACK_FOR_SIX: readonly CardData[] = [
  ['##### #...# #.... ###.. #####', 3, 'I3'],
  ['#.### #...# #...# #..## #####', 3, 'L2'],
  ['##.## #...# #.... #.... #####', 4, 'I2'],
  ['#..## #...# ..... ....# ##..#', 5, 'O1'],
];

function numbered(cards: readonly CardData[], letter: string, color: PuzzleColor, first = 1): Puzzle[] {
  return cards.map(([rows, points, reward], index) => ({
    id: `${letter}${first + index}`,
    color,
    points,
    reward,
    rows: rows.split(' '),
  }));
}

/** Inlay's own 32 white and 20 black cards. A game of six adds four more black ones. */
export const BUILT_IN_DECK: readonly Puzzle[] = [
  ...numbered(WHITE, 'W', 'white'),
  ...numbered(BLACK, 'B', 'black'),
];

/** Kept out of `BUILT_IN_DECK`, where they would change the deal of every seed. */
export const CARDS_FOR_SIX: readonly Puzzle[] = numbered(BLACK_FOR_SIX, 'B', 'black', BLACK.length + 1);

function isSameCard(card: Puzzle, other: Puzzle): boolean {
  const { color, points, reward, rows } = other;
  return (
    card.color === color &&
    card.points === points &&
    card.reward === reward &&
    card.rows.join() === rows.join()
  );
}

const BUILT_IN_BY_ID = new Map([...BUILT_IN_DECK, ...CARDS_FOR_SIX].map((card) => [card.id, card]));

/** Whether a card is one of Inlay's own, by its id and its face. */
export function isBuiltInCard(card: Puzzle): boolean {
  const own = BUILT_IN_BY_ID.get(card.id);
  return own !== undefined && isSameCard(card, own);
}

/** True also for a copy in any order, such as one that came through a file or a socket. `deck` repeats no id. */
export function isBuiltIn(deck: readonly Puzzle[]): boolean {
  return (
    deck.length === BUILT_IN_DECK.length &&
    BUILT_IN_DECK.every((own) => deck.some((card) => card.id === own.id && isSameCard(card, own)))
  );
}
