/** A place on the grid: `x` counts columns from the left and `y` rows from the top, both from 0. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** Where a step can go. North is up. */
export type Direction = 'north' | 'east' | 'south' | 'west';

/** The four directions, clockwise from north. */
export const DIRECTIONS: readonly Direction[] = ['north', 'east', 'south', 'west'];

const OFFSETS: Record<Direction, Cell> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

/** The cell one step from `cell`. */
export function neighbour(cell: Cell, direction: Direction): Cell {
  const { x, y } = OFFSETS[direction];
  return { x: cell.x + x, y: cell.y + y };
}

/** The four cells that share an edge with `cell`, in the order of `DIRECTIONS`. */
export function neighbours(cell: Cell): Cell[] {
  return DIRECTIONS.map((direction) => neighbour(cell, direction));
}

/** The eight cells that share an edge or a corner with `cell`. */
export function surroundings({ x, y }: Cell): Cell[] {
  return [-1, 0, 1].flatMap((dy) => (dy ? [-1, 0, 1] : [-1, 1]).map((dx) => ({ x: x + dx, y: y + dy })));
}

/** Whether two cells are the same place. */
export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

/** The steps between two cells if nothing were in the way. */
export function stepsApart(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** The directions that lead closer to `to`: one for each axis on which the cells differ. */
export function directionsTowards(from: Cell, to: Cell): Direction[] {
  return DIRECTIONS.filter((direction) => stepsApart(neighbour(from, direction), to) < stepsApart(from, to));
}

/** A number for sets and maps. It tells apart any cells fewer than 65,536 columns from each other. */
export function cellKey({ x, y }: Cell): number {
  return y * 65_536 + x;
}
