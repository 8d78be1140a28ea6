import { createRandom } from '@turnsmith/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellKey, surroundings } from '../cells/cell.js';
import { cellsWith } from '../cells/text-grid.js';
import { CellSpace, diamondRoom, flood, generateDungeon, readMap } from '../index.js';
import type { Cell, Dungeon, DungeonOptions } from '../index.js';
import { placeThings } from './things.js';

const side = fc.oneof(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 9, max: 80 }));
const weight = fc.nat(3);
const anyOptions = fc
  .record({
    seed: fc.integer(),
    width: side,
    height: side,
    connection: fc.constantFrom('winding' as const, 'corridors' as const),
    mix: fc.record({ diamond: weight, round: weight, cave: weight, winding: weight }),
  })
  .filter(({ width, height, mix }) => width * height > 1 && Object.values(mix).some(Boolean));

const defaults = Array.from({ length: 60 }, (_, seed) => generateDungeon({ seed }));
const dungeons = [...fc.sample(anyOptions, { seed: 1, numRuns: 400 }).map(generateDungeon), ...defaults];

const at = ({ rows }: Dungeon, { x, y }: Cell) => rows[y]?.[x] ?? '#';
const all = ({ rows }: Dungeon, characters: string) =>
  Array.from(characters).flatMap((c) => cellsWith(rows, c));
const walkFrom = (dungeon: Dungeon, start: Cell, walls: string) => [
  ...flood(
    start,
    (cell) => !walls.includes(at(dungeon, cell)),
    0,
    (steps) => steps + 1,
  ),
];

const INVARIANTS: Record<string, (dungeon: Dungeon) => boolean> = {
  'is a valid map with one hero and one goal': (d) => readMap(d.rows).length > 0 && all(d, '@>').length === 2,
  'can be walked everywhere, even with chests as walls': (d) =>
    walkFrom(d, d.hero, '#c').length === all(d, '.@>km').length,
  'has each floor cell in exactly one room': (d) => {
    const owned = d.rooms.flatMap((room) => room.cells);
    const floor = all(d, '.@>kcm').length;
    return (
      owned.length === floor && new Set(owned.filter((c) => at(d, c) !== '#').map(cellKey)).size === floor
    );
  },
  'has keys, chests and monsters only in the open': (d) =>
    all(d, 'kcm').every((cell) => surroundings(cell).every((near) => at(d, near) !== '#')),
  'has no two chests that touch': (d) =>
    all(d, 'c').every((cell) => surroundings(cell).every((near) => at(d, near) !== 'c')),
  'has a key for every chest': (d) => all(d, 'k').length >= all(d, 'c').length,
  'starts the hero as far from the goal as any cell': (d) => {
    const walked = walkFrom(d, d.goal, '#');
    return walked.find(({ cell }) => at(d, cell) === '@')!.value === walked.at(-1)!.value;
  },
};

describe('a dungeon of any size, mix and style', { timeout: 60_000 }, () => {
  test.each(Object.entries(INVARIANTS))('%s', (_, holds) => {
    expect(dungeons.find((dungeon) => !holds(dungeon))?.rows).toBeUndefined();
  });
});

test('every size up to 7 × 7 gives a playable map', () => {
  for (let width = 1; width <= 7; width++) {
    for (let height = width === 1 ? 2 : 1; height <= 7; height++) {
      const rows = readMap(generateDungeon({ seed: width + height, width, height }).rows);
      expect([rows[0]!.length, rows.length]).toEqual([width, height]);
    }
  }
});

test('a default dungeon is 64 × 56, with chests and monsters, and its goal amid the diamond in the round room', () => {
  for (const dungeon of defaults) {
    const [round, diamond] = dungeon.rooms;
    expect([dungeon.rows[0]!.length, dungeon.rows.length]).toEqual([64, 56]);
    expect(Math.min(all(dungeon, 'c').length, all(dungeon, 'm').length)).toBeGreaterThan(1);
    expect([round!.kind, diamond!.kind, at(dungeon, diamond!.cells[0]!)]).toEqual(['round', 'diamond', '>']);
  }
});

test('a seed always gives the same dungeon, and another seed another', () => {
  expect(generateDungeon({ seed: 7 })).toEqual(defaults[7]);
  expect(new Set(defaults.map(({ rows }) => rows.join())).size).toBe(defaults.length);
});

test('the mix and the style decide which rooms there are', () => {
  const { rooms } = generateDungeon({ seed: 1, mix: { cave: 1 }, connection: 'corridors' });
  expect(new Set(rooms.slice(2).map(({ kind }) => kind))).toEqual(new Set(['cave', 'corridor']));
});

test('things are spread by room and not by area', () => {
  const space = new CellSpace({ width: 90, height: 50 });
  const small = diamondRoom(space, { x: 46, y: 25 }, 85);
  const large = diamondRoom(space, { x: 20, y: 25 }, 841);
  const counts = new Map([small, large].map((room) => [room, 0]));
  for (let seed = 0; seed < 200; seed++) {
    const { things } = placeThings(space, { x: 50, y: 25 }, createRandom(seed));
    for (const [room, count] of counts)
      counts.set(
        room,
        count + room.cells.filter((cell) => /[kcm]/.test(things.get(cellKey(cell)) ?? '')).length,
      );
  }
  // By area it would be a tenth.
  expect(counts.get(small)! / counts.get(large)!).toBeGreaterThan(0.85);
  expect(counts.get(small)! / counts.get(large)!).toBeLessThan(1.15);
}, 60_000);

test.each<[Partial<DungeonOptions>, string]>([
  [{ seed: 0.5 }, 'The seed must be a whole number.'],
  [{ width: 1, height: 1 }, 'at least two tiles'],
  [{ height: 9000 }, 'The height must be'],
  [{ mix: {} }, 'at least one shape'],
  [{ mix: { cave: -1 } }, 'The weight of cave rooms'],
  [{ connection: 'tunnels' as never }, 'The connection style'],
])('the options %j are refused', (options, message) => {
  expect(() => generateDungeon({ seed: 1, ...options })).toThrow(message);
});
