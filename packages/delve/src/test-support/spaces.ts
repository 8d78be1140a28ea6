import { flood, type CellSpace, type Room } from '../index.js';

export const floorOf = (space: CellSpace) => space.rooms.flatMap((room) => room.cells);

export function isConnected(space: CellSpace) {
  const floor = floorOf(space);
  if (floor.length === 0) return true;
  return [...flood(floor[0]!, (cell) => space.roomAt(cell) !== undefined, 0, Number)].length === floor.length;
}

/** Each room as the digit of its id. */
export function picture(space: CellSpace) {
  return Array.from({ length: space.height }, (_, y) =>
    Array.from({ length: space.width }, (_, x) => space.roomAt({ x, y })?.id ?? '.').join(''),
  );
}

export function spanOf({ cells }: Room) {
  const extent = (values: number[]) => Math.max(...values) - Math.min(...values) + 1;
  return extent(cells.map(({ x }) => x)) + extent(cells.map(({ y }) => y));
}
