import { createRandom } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { BUILT_IN_DECK, inlay, type Puzzle } from '../../index.js';
import { card, viewOf, withTable } from '../../test-support/tables.js';
import { createGuesses, looksUsual } from './guesses.js';

const state = inlay.setup({ players: 2, seed: 1 });
const faceOf = ({ rows, points, reward }: Puzzle): string => `${rows.join('')} ${points} ${reward}`;

test('a guessed deck is as long as the real one, and holds no card that has been seen', () => {
  const view = viewOf(state);
  const { black } = createGuesses(view, createRandom(1))(0);
  expect(black).toHaveLength(view.deckSizes.black);
  for (const seen of view.rows.black) expect(black.map(faceOf)).not.toContain(faceOf(seen!));
});

test('each guess has another card on top', () => {
  const guess = createGuesses(viewOf(state), createRandom(1));
  expect(new Set([0, 1, 2, 3, 4, 5, 6, 7].map((deal) => guess(deal).white[0])).size).toBe(8);
});

const looksUsualWith = (white: readonly Puzzle[]): boolean =>
  looksUsual(viewOf(withTable(state, { rows: { white, black: [] } })));

test('the built-in cards look usual', () => {
  expect(looksUsualWith(BUILT_IN_DECK)).toBe(true);
});

test.each<[string, Puzzle]>([
  ['too large', card('Wa', 20)],
  ['too rich', card('Wa', 2, 9)],
  ['too poor', card('Ba', 10, 0)],
  ['in two parts', { ...card('Wa'), rows: ['####.', '.####', '#####', '#####', '#####'] }],
])('a card that is %s does not', (_, odd) => {
  expect(looksUsualWith([odd])).toBe(false);
});
