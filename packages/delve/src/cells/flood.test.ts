import { expect, test, vi } from 'vitest';
import { cellsAtDistance, flood, furthestCells, Maximizer, readLayout, type Cell } from '../index.js';

const plus = readLayout(['..1..', '..1..', '11111', '..1..', '..1..']);
const onPlus = (cell: Cell) => plus.roomAt(cell) !== undefined;
const centre = { x: 2, y: 2 };
const names = (cells: Cell[]) => cells.map(({ x, y }) => `${x},${y}`).sort();

test('the furthest cells from the centre of a plus sign are its four tips, at distance 2', () => {
  const { cells, distance } = furthestCells(centre, onPlus);
  expect(names(cells)).toEqual(['0,2', '2,0', '2,4', '4,2']);
  expect(distance).toBe(2);
});

test('the cells at a distance are counted by walking, not as the crow flies', () => {
  const hook = readLayout(['111', '..1', '111']);
  const onHook = (cell: Cell) => hook.roomAt(cell) !== undefined;
  expect(cellsAtDistance({ x: 0, y: 0 }, onHook, 2)).toEqual([{ x: 2, y: 0 }]);
  expect(cellsAtDistance({ x: 0, y: 0 }, onHook, 6)).toEqual([{ x: 0, y: 2 }]);
  expect(cellsAtDistance({ x: 0, y: 0 }, onHook, 7)).toEqual([]);
});

test('a flood carries any value from each cell to its neighbour, and visits each cell once', () => {
  const values = Array.from(
    flood(centre, onPlus, 'o', (value) => `${value}+`),
    ({ value }) => value,
  );
  expect(values).toEqual(['o', 'o+', 'o+', 'o+', 'o+', 'o++', 'o++', 'o++', 'o++']);
});

test('a flood is lazy, so it runs on an endless grid', () => {
  const canEnter = vi.fn<() => boolean>(() => true);
  const [first] = flood(Object.freeze({ x: 0, y: 0 }), canEnter, 0, (steps) => steps + 1);
  expect(first).toEqual({ cell: { x: 0, y: 0 }, value: 0 });
  expect(canEnter).not.toHaveBeenCalled();
  expect(cellsAtDistance({ x: 0, y: 0 }, canEnter, 10)).toHaveLength(40);
});

test('two floods over the same cells do not disturb each other', () => {
  const start = () => flood(centre, onPlus, 0, (steps) => steps + 1);
  const outer = Array.from(start(), () => [...start()].length);
  expect(outer).toEqual(Array(9).fill(9));
});

test('a maximizer keeps every item tied for the highest value, even a negative one', () => {
  const best = new Maximizer<string>();
  expect(best.items).toEqual([]);
  for (const [item, value] of Object.entries({ a: -5, b: -2, c: -3, d: -2 })) best.offer(item, value);
  expect([best.items, best.value]).toEqual([['b', 'd'], -2]);
});
