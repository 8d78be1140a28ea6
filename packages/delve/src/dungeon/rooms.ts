import type { Random } from '@turnsmith/core';
import { DIRECTIONS, directionsTowards, neighbour, neighbours, type Cell } from '../cells/cell.js';
import { distancesFrom, type CellTest } from '../cells/flood.js';
import type { CellSpace, Room } from './cell-space.js';

function nearestCells(start: Cell, canEnter: CellTest, count: number): Cell[] {
  const cells: Cell[] = [];
  if (!canEnter(start)) return cells;
  for (const { cell } of distancesFrom(start, canEnter)) {
    if (cells.length >= count) break;
    cells.push(cell);
  }
  return cells;
}

/**
 * Adds a room of `size` cells, nearest to `centre` first: 5, 13, 25 and 61 are whole diamonds.
 * Like every room, it comes out smaller if it runs out of space, and empty if its first cell is taken.
 */
export function diamondRoom(space: CellSpace, centre: Cell, size: number): Room {
  return space.addRoom(
    'diamond',
    nearestCells(centre, (cell) => space.isFree(cell), size),
  );
}

/** Adds a room of all the free cells within `radius` of `centre` that can be walked to from there. */
export function roundRoom(space: CellSpace, centre: Cell, radius: number): Room {
  const isInside: CellTest = (cell) =>
    space.isFree(cell) && (cell.x - centre.x) ** 2 + (cell.y - centre.y) ** 2 <= radius ** 2;
  return space.addRoom('round', nearestCells(centre, isInside, Infinity));
}

/** Adds a round room, and hands its middle `size` cells over to a diamond room. */
export function diamondInRoundRoom(
  space: CellSpace,
  centre: Cell,
  radius: number,
  size: number,
): { round: Room; diamond: Room } {
  const round = roundRoom(space, centre, radius);
  const middle = nearestCells(centre, (cell) => space.roomAt(cell) === round, size);
  space.release(middle);
  return { round, diamond: space.addRoom('diamond', middle) };
}

/** Adds a room of `size` cells, grown at random from its whole edge. */
export function caveRoom(space: CellSpace, start: Cell, size: number, random: Random): Room {
  const room = space.addRoom('cave');
  const edge = [start];
  while (room.cells.length < size && edge.length > 0) {
    const cell = edge.splice(random.int(edge.length), 1)[0]!;
    if (space.claim(room, cell)) edge.push(...neighbours(cell));
  }
  return room;
}

/** The chances, at each cell of a winding room, that it keeps its heading, turns to its aim, and widens. */
const WINDING = { straight: 0.55, pull: 0.4, widen: 0.7 };

/** Adds a room of `size` cells, grown from its newest ones so that it snakes. It drifts `towards` a cell if given. */
export function windingRoom(
  space: CellSpace,
  start: Cell,
  size: number,
  random: Random,
  towards?: Cell,
): Room {
  const room = space.addRoom('winding');
  const growing: Cell[] = [];
  const grow = (cell: Cell): void => {
    if (room.cells.length < size && space.claim(room, cell)) growing.push(cell);
  };

  grow(start);
  let heading = random.pick(DIRECTIONS);
  while (room.cells.length < size && growing.length > 0) {
    const head = growing.at(-1)!;
    const ways = DIRECTIONS.filter((way) => space.isFree(neighbour(head, way)));
    if (ways.length === 0) {
      growing.pop();
      continue;
    }
    if (!ways.includes(heading) || random.next() >= WINDING.straight) {
      const closer = directionsTowards(head, towards ?? head).filter((way) => ways.includes(way));
      heading = random.pick(closer.length > 0 && random.next() < WINDING.pull ? closer : ways);
    }
    for (const way of ways) if (way !== heading && random.next() < WINDING.widen) grow(neighbour(head, way));
    grow(neighbour(head, heading));
  }
  return room;
}
