import { cellKey, directionsTowards, neighbours, sameCell, surroundings, type Cell } from '../cells/cell.js';
import { distancesFrom, shortestPath, type CellTest } from '../cells/flood.js';
import { Maximizer } from '../cells/maximizer.js';
import { tileAt } from '../rules/tiles.js';
import type { DelveBoard, StepMove } from '../rules/types.js';

/** Known tiles that can be crossed without spending a key, starting a search or ending the game. */
function isPlain(board: DelveBoard): CellTest {
  return (cell) => {
    const tile = tileAt(board, cell);
    return tile === 'floor' || tile === 'key' || (tile === 'emptyChest' && !board.solidChests);
  };
}

/** Known tiles that can be crossed at all, for when a chest stands in the only passage. */
function isPassable(board: DelveBoard): CellTest {
  const isPlainTile = isPlain(board);
  return (cell) => {
    const tile = tileAt(board, cell);
    return isPlainTile(cell) || (!board.solidChests && (tile === 'closedChest' || tile === 'openChest'));
  };
}

/** `move` onto a closed chest only opens it. This adds the second entry, which searches it. */
export function withSearch(board: DelveBoard, move: StepMove, target: Cell): StepMove[] {
  if (tileAt(board, target) !== 'closedChest') return [move];
  return [move, board.solidChests ? move : { type: 'wait' }];
}

/** The steps of a shortest known way to `target`, whatever is there; `null` if the hero knows none. */
export function routeTo(board: DelveBoard, target: Cell): StepMove[] | null {
  const isTarget: CellTest = (cell) => sameCell(cell, target);
  if (isTarget(board.hero)) return [{ type: 'wait' }];
  const over = (canCross: CellTest): Cell[] | null =>
    shortestPath(board.hero, (cell) => isTarget(cell) || canCross(cell), isTarget);
  const path = over(isPlain(board)) ?? over(isPassable(board));
  if (!path) return null;
  return path.flatMap((cell, index) => {
    const [direction] = directionsTowards(path[index - 1] ?? board.hero, cell);
    const move: StepMove = { type: 'step', direction: direction! };
    return isTarget(cell) ? withSearch(board, move, cell) : [move];
  });
}

/** The tile that the hero can walk to that lies closest to `target`, or `null` if they stand on it. */
export function closestKnownTo(board: DelveBoard, target: Cell): Cell | null {
  const closest = new Maximizer<Cell>();
  for (const { cell } of distancesFrom(board.hero, isPlain(board)))
    closest.offer(cell, -Math.hypot(cell.x - target.x, cell.y - target.y));
  const [cell] = closest.items;
  return cell && !sameCell(cell, board.hero) ? cell : null;
}

/** The nearest known key, or chest that the hero can open or search; `null` if there is no way to one. */
export function nearestLoot(board: DelveBoard): Cell | null {
  const isPlainTile = isPlain(board);
  const isLoot: CellTest = (cell) => {
    const tile = tileAt(board, cell);
    return tile === 'key' || tile === 'openChest' || (tile === 'closedChest' && board.hero.keys > 0);
  };
  for (const { cell } of distancesFrom(board.hero, (next) => isPlainTile(next) || isLoot(next)))
    if (isLoot(cell)) return cell;
  return null;
}

/** A wide opening is worth this many extra steps for each further tile of it, so that crannies come last. */
const STEPS_PER_WIDTH = 12;
const WIDE = 2;

/** The nearest promising tile at the edge of the dark, or `null` if all that can be reached is known. */
export function edgeOfTheDark(board: DelveBoard): Cell | null {
  const isPlainTile = isPlain(board);
  const isPassableTile = isPassable(board);
  const canCross: CellTest = (cell) =>
    isPassableTile(cell) && (board.hero.keys > 0 || tileAt(board, cell) !== 'closedChest');
  const edges = new Map<number, boolean>();
  const isEdge: CellTest = (cell) => {
    const key = cellKey(cell);
    if (!edges.has(key))
      edges.set(key, isPlainTile(cell) && neighbours(cell).some((next) => tileAt(board, next) === null));
    return edges.get(key)!;
  };

  const best = new Maximizer<Cell>();
  for (const { cell, value: steps } of distancesFrom(board.hero, canCross)) {
    if (WIDE * STEPS_PER_WIDTH - steps <= best.value) break;
    if (!isEdge(cell)) continue;
    const width = Math.min(WIDE, surroundings(cell).filter(isEdge).length);
    best.offer(cell, width * STEPS_PER_WIDTH - steps);
  }
  return best.items[0] ?? null;
}
