import { createRandom } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { stepsApart } from '../cells/cell.js';
import { caveRoom, CellSpace, diamondInRoundRoom, diamondRoom, readLayout } from '../index.js';
import { roundRoom, windingRoom, type Cell } from '../index.js';
import { isConnected, picture, spanOf } from '../test-support/spaces.js';

const middle = { x: 32, y: 28 };
const seeds = Array.from({ length: 30 }, (_, seed) => seed);

test.each([
  [5, 1],
  [13, 2],
  [25, 3],
  [61, 5],
])('a diamond of %i cells is whole, with radius %i', (size, radius) => {
  const { cells } = diamondRoom(new CellSpace(), middle, size);
  expect(cells).toHaveLength(size);
  expect(Math.max(...cells.map((cell) => stepsApart(cell, middle)))).toBe(radius);
});

test('a round room holds all the cells within its radius', () => {
  const space = new CellSpace({ width: 7, height: 7 });
  roundRoom(space, { x: 3, y: 3 }, 3);
  expect(picture(space)).toEqual([
    '...0...',
    '.00000.',
    '.00000.',
    '0000000',
    '.00000.',
    '.00000.',
    '...0...',
  ]);
});

test('a round room hands its middle over to a diamond', () => {
  const space = new CellSpace({ width: 5, height: 5 });
  const { round, diamond } = diamondInRoundRoom(space, { x: 2, y: 2 }, 2.5, 5);
  expect(picture(space)).toEqual(['.000.', '00100', '01110', '00100', '.000.']);
  expect([round.cells.length, diamond.cells.length]).toEqual([16, 5]);
});

test.each([caveRoom, windingRoom])('%o has the cells asked for, in one piece', (make) => {
  for (const seed of seeds) {
    const space = new CellSpace();
    expect(make(space, middle, 150, createRandom(seed)).cells).toHaveLength(150);
    expect(isConnected(space)).toBe(true);
  }
});

test('a winding room snakes further than a cave of its size', () => {
  const span = (make: typeof caveRoom) =>
    seeds.reduce((sum, seed) => sum + spanOf(make(new CellSpace(), middle, 150, createRandom(seed))), 0);
  expect(span(windingRoom)).toBeGreaterThan(1.2 * span(caveRoom));
});

const makers: Record<string, (space: CellSpace, at: Cell) => unknown> = {
  diamond: (space, at) => diamondRoom(space, at, 50),
  round: (space, at) => roundRoom(space, at, 9),
  cave: (space, at) => caveRoom(space, at, 50, createRandom(1)),
  winding: (space, at) => windingRoom(space, at, 50, createRandom(1)),
};

test.each(Object.entries(makers))('a %s room that runs out of space comes out smaller', (_, make) => {
  const space = readLayout(['..0..', '..0..', '..0..']);
  make(space, { x: 0, y: 0 });
  make(space, { x: 2, y: 1 });
  expect(picture(space)).toEqual(['110..', '110..', '110..']);
});
