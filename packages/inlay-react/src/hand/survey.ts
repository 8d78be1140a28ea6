import { SIDE } from '../art/outline.js';
import { findSpots, spotName } from '../table/spots.js';
import type { Aim } from './hand.js';
import type { Point } from './landing.js';

/** In cells: a card's head and rim count as the card. */
const CARD_MARGIN = 1.5;

export function pointOnGrid({ left, top, width, height }: DOMRect, { x, y }: Point): Point {
  return { x: ((x - left) / width) * SIDE, y: ((y - top) / height) * SIDE };
}

/** Where a piece can be let go, measured once: asking the browser at each move of a drag is slow. */
export class Survey {
  /** The table's top left corner. */
  readonly origin: Point;
  /** The width of a cell of the player's puzzles, or 0 if there is none. */
  readonly cell: number;

  readonly #grids: readonly { readonly puzzle: string; readonly box: DOMRect }[];
  readonly #piles: readonly { readonly pile: Element; readonly box: DOMRect }[];

  constructor(root: Element) {
    this.origin = root.getBoundingClientRect();
    this.#grids = [...root.querySelectorAll('[role="grid"]')].map((grid) => ({
      puzzle: spotName(grid, 'puzzle')!,
      box: grid.getBoundingClientRect(),
    }));
    this.#piles = findSpots(root, 'reserve').map((pile) => ({ pile, box: pile.getBoundingClientRect() }));
    this.cell = (this.#grids[0]?.box.width ?? 0) / SIDE;
  }

  pileAt({ x, y }: Point): Element | undefined {
    return this.#piles.find(({ box }) => x >= box.left && x < box.right && y >= box.top && y < box.bottom)
      ?.pile;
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
