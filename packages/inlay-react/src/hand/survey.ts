import { SIDE } from '../art/outline.js';
import { findSpots, spotName } from '../table/spots.js';
import type { Aim } from './hand.js';
import type { Point } from './landing.js';

/** In cells: a card's head and rim count as the card. */
const CARD_MARGIN = 1.5;

interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** Plain numbers, since each read of a `DOMRect` is a call into the browser. */
function boxOf(element: Element): Box {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left, y: top, width, height };
}

export function pointOnGrid(grid: Box, { x, y }: Point): Point {
  return { x: ((x - grid.x) / grid.width) * SIDE, y: ((y - grid.y) / grid.height) * SIDE };
}

/** Where a piece can be let go, measured once: asking the browser at each move of a drag is slow. */
export class Survey {
  readonly table: Box;
  /** All that was measured. */
  readonly elements: readonly Element[];
  /** The width of a cell of the player's puzzles, or 0 if there is none. */
  readonly cell: number;

  readonly #grids: readonly { readonly puzzle: string; readonly box: Box }[];
  readonly #piles: readonly { readonly pile: Element; readonly box: Box }[];

  constructor(root: Element) {
    const grids = [...root.querySelectorAll('[role="grid"]')];
    const piles = findSpots(root, 'reserve');
    this.elements = [root, ...grids, ...piles];
    this.table = boxOf(root);
    this.#grids = grids.map((grid) => ({ puzzle: spotName(grid, 'puzzle')!, box: boxOf(grid) }));
    this.#piles = piles.map((pile) => ({ pile, box: boxOf(pile) }));
    this.cell = (this.#grids[0]?.box.width ?? 0) / SIDE;
  }

  pileAt({ x, y }: Point): Element | undefined {
    return this.#piles.find(
      ({ box }) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height,
    )?.pile;
  }

  aimAt(point: Point, reach: number): Aim | null {
    let nearest: Aim | null = null;
    let least = SIDE / 2 + CARD_MARGIN;
    for (const { puzzle, box } of this.#grids) {
      const { x, y } = pointOnGrid(box, point);
      const away = Math.max(Math.abs(x - SIDE / 2), Math.abs(y - SIDE / 2));
      // Below a card lies the supply, where a piece is let go to be put back.
      if (away < least && y < SIDE + 0.5) [nearest, least] = [{ puzzle, x, y, reach }, away];
    }
    return nearest;
  }
}
