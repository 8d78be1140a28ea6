import { expect, test } from 'vitest';
import { maskOf } from '../board/mask.js';
import { variantsOf } from '../board/shapes.js';
import { BUILT_IN_DECK, levelOf, readDeck, recessCells, type Puzzle } from '../index.js';
import { CARDS_FOR_SIX } from './built-in-deck.js';

const ALL_CARDS = [...BUILT_IN_DECK, ...CARDS_FOR_SIX];

const sizeOf = (puzzle: Puzzle) => recessCells(puzzle).length;
const group = (color: string, points: number) =>
  BUILT_IN_DECK.filter((puzzle) => puzzle.color === color && puzzle.points === points);
const touch = (a: number, b: number) =>
  Math.abs((a % 5) - (b % 5)) + Math.abs(Math.floor(a / 5) - Math.floor(b / 5)) === 1;

/** The levels that the reward may have, by the number of cells. */
const BALANCE: [color: string, points: number, count: number, levels: Record<number, number[]>][] = [
  ['white', 0, 11, { 2: [2], 3: [3], 4: [4] }],
  ['white', 1, 13, { 2: [1], 3: [1, 2], 4: [2, 3], 5: [3], 6: [4] }],
  ['white', 2, 8, { 5: [2], 7: [3], 8: [4], 9: [4] }],
  ['black', 3, 8, { 8: [2], 9: [3], 10: [4], 11: [4] }],
  ['black', 4, 7, { 12: [1, 2], 13: [3], 14: [3] }],
  ['black', 5, 5, { 16: [1] }],
];

test.each(BALANCE)(
  '%s cards of %i points: there are %i, with rewards to match their size',
  (color, points, count, levels) => {
    expect(group(color, points)).toHaveLength(count);
    for (const puzzle of group(color, points))
      expect(levels[sizeOf(puzzle)]).toContain(levelOf(puzzle.reward));
  },
);

test.each(BALANCE.slice(0, 4))('%s cards of %i points give each level-4 shape once', (color, points) => {
  const rewards = group(color, points).map(({ reward }) => reward);
  expect(rewards.filter((piece) => levelOf(piece) === 4).sort()).toEqual(['I4', 'L3', 'O2', 'T', 'Z']);
});

test('it is a valid deck of 52 cards', () => {
  expect(readDeck(JSON.stringify(BUILT_IN_DECK))).toHaveLength(52);
});

test('the four cards for six players keep the balance', () => {
  expect(readDeck(JSON.stringify(ALL_CARDS))).toHaveLength(56);
  for (const puzzle of CARDS_FOR_SIX) {
    const [, , , levels] = BALANCE.find(([color, points]) => color === 'black' && points === puzzle.points)!;
    expect(levels[sizeOf(puzzle)]).toContain(levelOf(puzzle.reward));
  }
});

test('every recess is connected', () => {
  for (const cells of ALL_CARDS.map(recessCells)) {
    const reached = new Set([cells[0]!]);
    for (const from of reached) for (const cell of cells) if (touch(from, cell)) reached.add(cell);
    expect(reached.size).toBe(cells.length);
  }
});

test('from 5 cells up, no two are alike under rotation or flip', () => {
  const large = ALL_CARDS.map(recessCells).filter((cells) => cells.length >= 5);
  expect(new Set(large.map((cells) => Math.min(...variantsOf(cells).map(maskOf)))).size).toBe(large.length);
});
