import { createRandom } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { CellSpace, readLayout } from '../index.js';
import { picture } from '../test-support/spaces.js';

test('a space is 64 × 56 and all free unless told otherwise', () => {
  const space = new CellSpace();
  expect([space.width, space.height, space.freeCount]).toEqual([64, 56, 64 * 56]);
});

test('a cell is handed out once, and is free again when its room is removed', () => {
  const space = new CellSpace({ width: 2, height: 1 });
  const cell = { x: 1, y: 0 };
  const [first, second] = [space.addRoom('drawn', [cell]), space.addRoom('drawn')];
  expect(space.claim(second, cell)).toBe(false);
  expect(space.claim(second, { x: 2, y: 0 })).toBe(false);

  space.removeRoom(first);
  expect([space.rooms, space.freeCount]).toEqual([[second], 2]);
  expect(space.claim(second, cell)).toBe(true);
  expect(() => space.claim(first, { x: 0, y: 0 })).toThrow('not in this space');
});

test('a random free cell is the last one left, and then there is none', () => {
  const space = readLayout(['111', '1.1']);
  expect(space.randomFreeCell(createRandom(1))).toEqual({ x: 1, y: 1 });
  space.addRoom('drawn', [{ x: 1, y: 1 }]);
  expect(space.randomFreeCell(createRandom(1))).toBeNull();
});

test('each digit of a layout names a room', () => {
  const space = readLayout('77..2\r\n7...2\r\n\r\n');
  expect(picture(space)).toEqual(['11..0', '1...0']);
});

test('a fault in a layout is named with its row and column', () => {
  expect(() => readLayout(['11.', '1x.'])).toThrow('Row 2, column 2: unknown character "x"');
});

test.each([0, -1, 1.5, NaN, 513])('a width of %d is refused', (width) => {
  expect(() => new CellSpace({ width })).toThrow('The width must be a whole number from 1 to 512.');
});
