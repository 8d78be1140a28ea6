import { expect, test } from 'vitest';
import { maskOfRows } from '../board/mask.js';
import { BUILT_IN_DECK, PIECES } from '../index.js';
import { pieces } from '../test-support/tables.js';
import { countsFrom } from './bag.js';
import { findRecipes, lookUp, type Recipe } from './recipes.js';

const named = ({ tiles }: Recipe) =>
  tiles
    .map(({ kind }) => PIECES[kind]!)
    .sort()
    .join('+');
const SQUARE = maskOfRows(['..', '..']);

test('a square has these recipes of up to three pieces', () => {
  expect(lookUp(new Map(), SQUARE).map(named).sort()).toEqual(['I2+I2', 'I2+O1+O1', 'L2+O1', 'O2']);
});

test('a recipe keeps to the stock', () => {
  expect(findRecipes(SQUARE, countsFrom(pieces({ O1: 4, I3: 1 }))).map(named)).toEqual(['O1+O1+O1+O1']);
  expect(findRecipes(SQUARE, countsFrom(pieces({ O1: 1, I2: 1, T: 1 })))).toEqual([]);
});

test('every recipe covers each cell of its card once', () => {
  for (const open of BUILT_IN_DECK.map(({ rows }) => maskOfRows(rows))) {
    const covers = lookUp(new Map(), open).flatMap(({ tiles }) => [
      tiles.reduce((sum, { mask }) => sum + mask, 0),
      tiles.reduce((union, { mask }) => union | mask, 0),
    ]);
    expect([...new Set(covers)]).toEqual([open]);
  }
});
