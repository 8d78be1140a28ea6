import { shapeOf, type Placement, type Shape } from '@turnsmith/inlay';
import type { Point } from '../terminal/canvas.js';
import { SIDE } from './card-art.js';

const columnOf = (cell: number): number => cell % SIDE;
const rowOf = (cell: number): number => Math.floor(cell / SIDE);

export function cornerOf(cells: readonly number[]): Point {
  return { x: Math.min(...cells.map(columnOf)), y: Math.min(...cells.map(rowOf)) };
}

/** The cells of a shape with its corner at a point, or as near to it as stays on the card. */
export function cellsAt(shape: Shape, { x, y }: Point): number[] {
  const within = (start: number, offsets: number[]): number =>
    Math.max(0, Math.min(start, SIDE - 1 - Math.max(...offsets)));
  const corner = within(y, shape.map(rowOf)) * SIDE + within(x, shape.map(columnOf));
  return shape.map((cell) => cell + corner);
}

/** One cell further. Over the side of a card it comes onto the next of `puzzles`, which are ids. */
export function shifted(held: Placement, way: Point, puzzles: readonly string[]): Placement {
  const shape = shapeOf(held.cells);
  const { x, y } = cornerOf(held.cells);
  const cells = cellsAt(shape, { x: x + way.x, y: y + way.y });
  if (way.x === 0 || cornerOf(cells).x !== x) return { ...held, cells };
  const puzzle = puzzles.at((puzzles.indexOf(held.puzzle) + way.x) % puzzles.length)!;
  return { ...held, puzzle, cells: cellsAt(shape, { x: way.x > 0 ? 0 : SIDE, y }) };
}

export function isSameSpot(a: Placement, b: Placement): boolean {
  return a.puzzle === b.puzzle && a.cells.every((cell) => b.cells.includes(cell));
}

/** Turned or flipped. If it then fits somewhere that it overlaps, it slips into that spot. */
export function reshaped(
  held: Placement,
  change: (shape: Shape) => Shape,
  spots: readonly Placement[],
): Placement {
  const shape = change(shapeOf(held.cells));
  const turned = { ...held, cells: cellsAt(shape, cornerOf(held.cells)) };
  const overlap = ({ cells }: Placement): number =>
    cells.filter((cell) => turned.cells.includes(cell)).length;
  const near = spots.filter(
    (spot) =>
      spot.puzzle === held.puzzle && String(shapeOf(spot.cells)) === String(shape) && overlap(spot) > 0,
  );
  return near.sort((a, b) => overlap(b) - overlap(a))[0] ?? turned;
}
