import { shapeOf, type Shape } from '@turnsmith/inlay';
import { boundsOf, columnOf, rowOf, SIDE, type Bounds } from '../art/outline.js';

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

function beyond(at: number, start: number): number {
  return Math.max(0, start - at, at - start - 1);
}

function gapBetween(cells: Cells, { x, y }: Point): number {
  let least = Infinity;
  for (const cell of cells)
    least = Math.min(least, Math.hypot(beyond(x, columnOf(cell)), beyond(y, rowOf(cell))));
  return least;
}

/** Where on one card a piece can land, as it is held. What does not depend on the pointer is worked out once. */
export class Landings {
  /** Its place, if it has just one. */
  readonly onlyFit: Cells | undefined;

  readonly #fits: readonly { readonly cells: Cells; readonly center: Point; readonly turning: number }[];
  readonly #shape: Shape;
  readonly #bounds: Bounds;
  readonly #center: Point;

  constructor(fits: readonly Cells[], shape: Shape) {
    this.onlyFit = fits.length === 1 ? fits[0] : undefined;
    this.#fits = fits.map((cells) => ({
      cells,
      center: centerOf(cells),
      turning: liesAs(cells, shape) ? 0 : TURNING_COST,
    }));
    this.#shape = shape;
    this.#bounds = boundsOf(shape);
    this.#center = centerOf(shape);
  }

  /** The fit that a piece held at `point` is meant for: under the point if possible, and turned only if need be. */
  nearestFit(point: Point, reach: number): Cells | null {
    let best: Cells | null = null;
    let least = Infinity;
    for (const { cells, center, turning } of this.#fits) {
      const gap = gapBetween(cells, point);
      const cost = distance(center, point) + gap * MISSING_COST + turning;
      if (gap <= reach && cost < least) [best, least] = [cells, cost];
    }
    return best;
  }

  /** The shape as it is held, on the cells nearest to `point` that are still on the card. */
  cellsAt({ x, y }: Point): Cells {
    const start = (at: number, size: number): number => Math.min(SIDE - size, Math.max(0, Math.round(at)));
    const row = start(y - this.#center.y, this.#bounds.height);
    const column = start(x - this.#center.x, this.#bounds.width);
    return this.#shape.map((cell) => cell + row * SIDE + column);
  }
}

/** The cell to point at so that a piece lands on these. */
export function anchorOf(cells: Cells): number {
  const away = (cell: number): number => distance(centerOf([cell]), centerOf(cells));
  return cells.reduce((best, cell) => (away(cell) <= away(best) ? cell : best));
}
