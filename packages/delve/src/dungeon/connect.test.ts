import { createRandom } from '@turnsmith/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  CellSpace,
  connectWithCorridors,
  connectWithWindingRooms,
  diamondRoom,
  readLayout,
} from '../index.js';
import { floorOf, isConnected, picture } from '../test-support/spaces.js';

function diamondsAt(space: CellSpace, ...centres: [number, number][]) {
  for (const [x, y] of centres) diamondRoom(space, { x, y }, 5);
  return space;
}

const kindsIn = (space: CellSpace) => space.rooms.map(({ kind }) => kind);

test.each([1, 2, 3, 4, 5])('in 8 × 8, the small room that joins two diamonds is kept (seed %i)', (seed) => {
  const space = diamondsAt(new CellSpace({ width: 8, height: 8 }), [1, 1], [6, 6]);
  const [joining] = connectWithWindingRooms(space, createRandom(seed));
  // Had it been thrown away, the attempts would have run out and a corridor would stand in its place.
  expect(kindsIn(space)).toEqual(['diamond', 'diamond', 'winding']);
  expect(joining!.cells.length).toBeLessThan(100);
  expect(isConnected(space)).toBe(true);
});

test('a small room that joins only some rooms is removed, and corridors follow the last attempt', () => {
  const space = readLayout(['1..2..3', '1..2..3', '1..2..3']);
  connectWithWindingRooms(space, createRandom(1));
  expect(kindsIn(space)).toEqual(['drawn', 'drawn', 'drawn', 'corridor', 'corridor']);
  expect(space.freeCount).toBe(8);
  expect(isConnected(space)).toBe(true);
});

test('with room to grow, each winding room has 100 to 200 cells', () => {
  const space = diamondsAt(new CellSpace(), [4, 4], [58, 6], [30, 50]);
  const sizes = connectWithWindingRooms(space, createRandom(1), 50).map(({ cells }) => cells.length);
  expect(sizes.length).toBeGreaterThan(1);
  expect(sizes.filter((size) => size < 100 || size > 200)).toEqual([]);
});

test('a corridor takes the shortest way', () => {
  const space = readLayout(['00....', '000..1', '00...1']);
  connectWithCorridors(space);
  expect(picture(space)).toEqual(['00....', '000221', '00...1']);
});

test('rooms that touch only at a corner are not joined yet', () => {
  expect(connectWithCorridors(readLayout(['1.', '.2']))).toHaveLength(1);
  expect(connectWithCorridors(readLayout(['12', '..']))).toHaveLength(0);
});

test('any layout ends up connected, in either style, and keeps its rooms', () => {
  const layouts = fc.integer({ min: 1, max: 24 }).chain((width) => {
    const row = fc.string({
      unit: fc.constantFrom(...Array.from('..........12')),
      minLength: width,
      maxLength: width,
    });
    return fc.array(row, { minLength: 1, maxLength: 24, size: 'max' });
  });
  fc.assert(
    fc.property(layouts, fc.boolean(), fc.nat(), (rows, winding, seed) => {
      const space = readLayout(rows);
      const before = floorOf(space);
      if (winding) connectWithWindingRooms(space, createRandom(seed));
      else connectWithCorridors(space);
      expect(isConnected(space)).toBe(true);
      expect(floorOf(space).slice(0, before.length)).toEqual(before);
    }),
    { seed: 1, numRuns: 150 },
  );
}, 60_000);
