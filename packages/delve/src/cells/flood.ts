import { cellKey, neighbours, sameCell, type Cell } from './cell.js';
import { Maximizer } from './maximizer.js';

/** Says which cells a flood may enter. */
export type CellTest = (cell: Cell) => boolean;

/** A cell that a flood reached, with the value that it carried there. */
export interface Flooded<Value> {
  readonly cell: Cell;
  readonly value: Value;
}

/**
 * Visits cells breadth first, starting with `start` whatever `canEnter` says of it.
 * It is lazy, so it may run over an endless grid, and it writes nothing into the cells.
 * @example
 * for (const { cell, value: steps } of flood(hero, isFloor, 0, (steps) => steps + 1)) {
 *   if (steps > 3) break;
 *   highlight(cell);
 * }
 */
export function* flood<Value>(
  start: Cell,
  canEnter: CellTest,
  first: Value,
  next: (value: Value, neighbour: Cell) => Value,
): Generator<Flooded<Value>, void> {
  const met = new Set([cellKey(start)]);
  const queue: Flooded<Value>[] = [{ cell: start, value: first }];
  for (const reached of queue) {
    yield reached;
    for (const cell of neighbours(reached.cell)) {
      const key = cellKey(cell);
      if (met.has(key) || !canEnter(cell)) continue;
      met.add(key);
      queue.push({ cell, value: next(reached.value, cell) });
    }
  }
}

/** A flood whose value is the number of steps from `start`. */
export function distancesFrom(start: Cell, canEnter: CellTest): Generator<Flooded<number>, void> {
  return flood(start, canEnter, 0, (steps) => steps + 1);
}

/** All the cells tied for the longest walk from `start`, and its length. */
export function furthestCells(start: Cell, canEnter: CellTest): { cells: Cell[]; distance: number } {
  const furthest = new Maximizer<Cell>();
  for (const { cell, value } of distancesFrom(start, canEnter)) furthest.offer(cell, value);
  return { cells: furthest.items, distance: furthest.value };
}

/** The cells whose shortest walk from `start` is exactly `distance` steps. */
export function cellsAtDistance(start: Cell, canEnter: CellTest, distance: number): Cell[] {
  const cells: Cell[] = [];
  for (const { cell, value } of distancesFrom(start, canEnter)) {
    if (value > distance) break;
    if (value === distance) cells.push(cell);
  }
  return cells;
}

type Trail = { readonly cell: Cell; readonly before: Trail } | null;

/** A shortest walk to the nearest other cell that passes `isEnd`, without `start`; `null` if there is none. */
export function shortestPath(start: Cell, canEnter: CellTest, isEnd: CellTest): Cell[] | null {
  const trails = flood<Trail>(start, canEnter, null, (before, cell) => ({ cell, before }));
  for (const { cell, value } of trails) {
    if (sameCell(cell, start) || !isEnd(cell)) continue;
    const path: Cell[] = [];
    for (let trail = value; trail; trail = trail.before) path.push(trail.cell);
    return path.reverse();
  }
  return null;
}
