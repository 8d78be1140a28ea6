import { createRandom } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { sameCell, surroundings, type Cell } from '../cells/cell.js';
import { crawl } from '../test-support/crawl.js';
import { cellsInSight } from './light.js';

test('rock is seen, and hides what is behind it', () => {
  expect(crawl(['.....', '@.#k.', '....>']).view.tiles).toEqual(['.....', '..#  ', '....>']);
});

test('in the open the light is a disc', () => {
  expect(cellsInSight({ x: 0, y: 0 }, 2, () => false)).toHaveLength(21);
});

test('sight between clear cells is mutual, and always reaches the eight cells around', () => {
  const random = createRandom(1);
  const eye = { x: 8, y: 8 };
  for (let map = 0; map < 20; map++) {
    const rock = Array.from({ length: 17 }, () => Array.from({ length: 17 }, () => random.next() < 0.25));
    const isRock = (cell: Cell) => !sameCell(cell, eye) && (rock[cell.y]?.[cell.x] ?? true);
    const seen = cellsInSight(eye, 8, isRock);
    const unanswered = seen.filter(
      (cell) => !isRock(cell) && !cellsInSight(cell, 8, isRock).some((back) => sameCell(back, eye)),
    );
    expect(unanswered).toEqual([]);
    expect(seen).toEqual(expect.arrayContaining(surroundings(eye)));
  }
});
