import { shapeOf, type Shape } from '@turnsmith/inlay';
import { boundsOf, columnOf, rowOf, SIDE } from '../art/outline.js';

/** On the screen in pixels, or on a card in cells from its top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

type Cells = readonly number[];

/** In cells of distance: how much the way a piece is held counts, and how much covering the point does. */
const TURNING_COST = 1.2;
const MISSING_COST = 3;

export function centerOf(cells: Cells): Point {
  const mean = (of: (cell: number) => number): number =>
    cells.reduce((sum, cell) => sum + of(cell), 0) / cells.length + 0.5;
  return { x: mean(columnOf), y: mean(rowOf) };
}

export function liesAs(cells: Cells, shape: Shape): boolean {
  return shapeOf(cells).join() === shape.join();
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function gapBetween(cells: Cells, { x, y }: Point): number {
  const beyond = (at: number, start: number): number => Math.max(0, start - at, at - start - 1);
  return Math.min(...cells.map((cell) => Math.hypot(beyond(x, columnOf(cell)), beyond(y, rowOf(cell)))));
}

/** The fit that a piece held at `point` is meant for: under the point if possible, and turned only if need be. */
export function nearestFit(fits: readonly Cells[], shape: Shape, point: Point, reach: number): Cells | null {
  let best: Cells | null = null;
  let least = Infinity;
  for (const cells of fits) {
    const gap = gapBetween(cells, point);
    const cost =
      distance(centerOf(cells), point) + gap * MISSING_COST + (liesAs(cells, shape) ? 0 : TURNING_COST);
    if (gap <= reach && cost < least) [best, least] = [cells, cost];
  }
  return best;
}

/** The shape as it is held, on the cells nearest to `point` that are still on the card. */
export function cellsAt(shape: Shape, point: Point): Cells {
  const { width, height } = boundsOf(shape);
  const center = centerOf(shape);
  const start = (at: number, size: number): number => Math.min(SIDE - size, Math.max(0, Math.round(at)));
  const corner = start(point.y - center.y, height) * SIDE + start(point.x - center.x, width);
  return shape.map((cell) => cell + corner);
}

/** The cell to point at so that a piece lands on these. */
export function anchorOf(cells: Cells): number {
  const away = (cell: number): number => distance(centerOf([cell]), centerOf(cells));
  return cells.reduce((best, cell) => (away(cell) <= away(best) ? cell : best));
}
