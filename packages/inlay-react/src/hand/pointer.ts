import type { PointerEvent as ReactPointerEvent, RefObject } from 'react';
import { SIDE } from '../art/outline.js';
import { findSpots, spotName } from '../table/spots.js';
import { REACH, type Aim, type Hand } from './hand.js';
import type { Point } from './landing.js';

export interface DragSteps {
  /** The press has moved far enough to be a drag: put something in the hand. */
  readonly lift: () => void;
  /** `target` is what lies under the pointer, or `null` off the table and for a drag that was broken off. */
  readonly drop: (target: Element | null) => void;
}

/** In pixels: how far a press may slip and still be a tap, and how far above a finger a piece rides. */
const SLIP = { mouse: 5, touch: 10 };
const FINGER_LIFT = 44;
/** In cells: a card's head and rim count as the card. */
const CARD_MARGIN = 1.5;

export function pointOnGrid(grid: Element, { x, y }: Point): Point {
  const { left, top, width, height } = grid.getBoundingClientRect();
  return { x: ((x - left) / width) * SIDE, y: ((y - top) / height) * SIDE };
}

function pileAt(root: Element, { x, y }: Point): Element | undefined {
  const isBeneath = (element: Element): boolean => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return x >= left && x < right && y >= top && y < bottom;
  };
  const reserve = root.querySelector('[data-zone="reserve"]');
  return reserve && isBeneath(reserve) ? findSpots(reserve, 'reserve').find(isBeneath) : undefined;
}

/** Follows the mouse or a finger. It moves what is carried by its style alone, so a move renders nothing. */
export class Pointer {
  /** The element that shows what is carried. */
  readonly carrier: RefObject<HTMLDivElement | null> = { current: null };

  readonly #root: RefObject<HTMLElement | null>;
  readonly #hand: Hand;
  #press: AbortController | undefined;
  #dragged = false;
  #pileBeneath: Element | undefined;

  constructor(root: RefObject<HTMLElement | null>, hand: Hand) {
    this.#root = root;
    this.#hand = hand;
  }

  /** Whether the last press became a drag, in which case its click means nothing. */
  get dragged(): boolean {
    return this.#dragged;
  }

  /** Any press on the table, before a zone sees it. */
  notePress(event: ReactPointerEvent): void {
    if (!event.isPrimary && this.#press) return;
    this.#dragged = false;
    this.#hand.isTouch = event.pointerType === 'touch';
  }

  /** Left to the browser, a quick drag becomes a fling, which swallows the tap on Confirm that follows it. */
  claimTouch(event: TouchEvent): void {
    if (this.#press && this.#dragged && event.cancelable) event.preventDefault();
  }

  /** A press on something that can be dragged. */
  press(down: ReactPointerEvent, { lift, drop }: DragSteps): void {
    if (down.button !== 0 || this.#press) return;
    const { pointerId, clientX, clientY } = down;
    const { signal } = (this.#press = new AbortController());
    const on = (
      type: `pointer${'move' | 'up' | 'cancel'}`,
      listener: (event: PointerEvent) => void,
    ): void => {
      const own = (event: PointerEvent): void =>
        event.pointerId === pointerId ? listener(event) : undefined;
      window.addEventListener(type, own, true);
      signal.addEventListener('abort', () => window.removeEventListener(type, own, true));
    };
    const end = (target: Element | null): void => {
      this.release();
      if (this.#dragged) drop(target);
    };
    on('pointermove', (event) => {
      if (!this.#dragged) {
        const slip = this.#hand.isTouch ? SLIP.touch : SLIP.mouse;
        if (Math.hypot(event.clientX - clientX, event.clientY - clientY) < slip) return;
        this.#dragged = true;
        // Captured and stopped, a move costs no hit test, no hover styles and no pass through React.
        if (event.isTrusted) this.#root.current?.setPointerCapture(pointerId);
        lift();
      }
      event.stopPropagation();
      this.#follow(event);
    });
    on('pointerup', (event) => {
      const target = this.#dragged ? document.elementFromPoint(event.clientX, event.clientY) : null;
      end(this.#root.current?.contains(target) ? target : null);
    });
    on('pointercancel', () => {
      this.#hand.aim();
      end(null);
    });
  }

  /** A piece that was picked up with a click follows the mouse too. */
  hover(event: ReactPointerEvent): void {
    if (this.#hand.state.held && event.pointerType !== 'touch' && !this.#press) this.#follow(event);
  }

  /** Hides what is carried until the pointer moves again. */
  rest(): void {
    this.carrier.current?.removeAttribute('data-moving');
    this.#markPile(undefined);
  }

  release(): void {
    this.#press?.abort();
    this.#press = undefined;
    this.#hand.carry(null);
    this.rest();
  }

  #follow({ clientX: x, clientY: y }: { readonly clientX: number; readonly clientY: number }): void {
    const [root, carrier] = [this.#root.current, this.carrier.current];
    if (!root || !carrier) return;
    const pile = this.#hand.state.held ? pileAt(root, { x, y }) : undefined;
    // Over the reserve it is the finger that chooses, so the piece comes down to it.
    const lifted = { x, y: this.#hand.isTouch && !pile ? y - FINGER_LIFT : y };
    const grids = [...root.querySelectorAll('[role="grid"]')];
    const points = this.#hand.isTouch ? [lifted, { x, y }] : [lifted];
    const aims = points.flatMap((point) => this.#aimAt(grids, point) ?? []);
    const { left, top } = root.getBoundingClientRect();
    if (!carrier.hasAttribute('data-moving')) {
      const cell = (grids[0]?.getBoundingClientRect().width ?? 0) / SIDE;
      carrier.style.setProperty('--inlay-cell', `${Math.max(cell, 20)}px`);
      carrier.setAttribute('data-moving', '');
    }
    carrier.style.transform = `translate(${x - left}px, ${lifted.y - top}px)`;
    this.#markPile(pile);
    this.#hand.aim(...(pile ? [] : aims));
  }

  #markPile(pile: Element | undefined): void {
    if (pile === this.#pileBeneath) return;
    this.#pileBeneath?.removeAttribute('data-beneath');
    pile?.setAttribute('data-beneath', '');
    this.#pileBeneath = pile;
  }

  #aimAt(grids: readonly Element[], point: Point): Aim | null {
    const reach = this.#hand.isTouch ? REACH.touchDrag : REACH.exact;
    let nearest: Aim | null = null;
    let least = SIDE / 2 + CARD_MARGIN;
    for (const grid of grids) {
      const { x, y } = pointOnGrid(grid, point);
      const away = Math.max(Math.abs(x - SIDE / 2), Math.abs(y - SIDE / 2));
      // Below a card lies the supply, where a piece is let go to be put back.
      if (away < least && y < SIDE + 0.5)
        [nearest, least] = [{ puzzle: spotName(grid, 'puzzle')!, x, y, reach }, away];
    }
    return nearest;
  }
}
