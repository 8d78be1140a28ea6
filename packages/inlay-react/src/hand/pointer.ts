import { claimMoves, createMover, watchLayout, type Mover } from '@turnsmith/table';
import type { PointerEvent as ReactPointerEvent, RefObject } from 'react';
import { REACH, type Hand } from './hand.js';
import type { Point } from './landing.js';
import { Survey } from './survey.js';

export interface DragSteps {
  /** The press has moved far enough to be a drag: put something in the hand. */
  readonly lift: () => void;
  /** `target` is what lies under the pointer, or `null` off the table and for a drag that was broken off. */
  readonly drop: (target: Element | null) => void;
}

/** In pixels: how far a press may slip and still be a tap, and how far above a finger a piece rides. */
const SLIP = { mouse: 5, touch: 10 };
const FINGER_LIFT = 44;

/** Follows the mouse or a finger. It moves what is carried by its style alone, so a move renders nothing. */
export class Pointer {
  /** The element that shows what is carried. */
  readonly carrier: RefObject<HTMLDivElement | null> = { current: null };

  readonly #root: RefObject<HTMLElement | null>;
  readonly #hand: Hand;
  #press: AbortController | undefined;
  #dragged = false;
  #pileBeneath: Element | undefined;
  #mover: Mover | undefined;
  #survey: Survey | undefined;
  #stopWatching: (() => void) | undefined;
  #position: Point = { x: 0, y: 0 };

  constructor(root: RefObject<HTMLElement | null>, hand: Hand) {
    this.#root = root;
    this.#hand = hand;
    hand.store.subscribe(({ held }, before) => {
      if (before.held && !held) this.rest();
    });
    hand.ghost.subscribe((ghost, before) => {
      if (!ghost !== !before) this.carrier.current?.toggleAttribute('data-over', ghost !== null);
    });
  }

  /** Whether the last press became a drag, in which case its click means nothing. */
  get dragged(): boolean {
    return this.#dragged;
  }

  get isPressed(): boolean {
    return this.#press !== undefined;
  }

  /** Where it last carried something. */
  get position(): Point {
    return this.#position;
  }

  /** Whether it has moved from a point by more than a hand that is held still does. */
  hasLeft(from: Point, to: Point = this.#position): boolean {
    return Math.hypot(to.x - from.x, to.y - from.y) >= (this.#hand.isTouch ? SLIP.touch : SLIP.mouse);
  }

  /** Any press on the table, before a zone sees it. */
  notePress(event: ReactPointerEvent): void {
    if (!event.isPrimary && this.#press) return;
    this.#dragged = false;
    this.#hand.isTouch = event.pointerType === 'touch';
  }

  /** A press on something that can be dragged. */
  press(down: ReactPointerEvent, { lift, drop }: DragSteps): void {
    if (down.button !== 0 || this.#press) return;
    const { pointerId } = down;
    const start = { x: down.clientX, y: down.clientY };
    const { signal } = (this.#press = new AbortController());
    const on = (
      type: `pointer${'move' | 'up' | 'cancel'}`,
      listener: (event: PointerEvent) => void,
    ): (() => void) => {
      const own = (event: PointerEvent): void =>
        event.pointerId === pointerId ? listener(event) : undefined;
      window.addEventListener(type, own, true);
      const off = (): void => window.removeEventListener(type, own, true);
      signal.addEventListener('abort', off);
      return off;
    };
    const end = (target: Element | null): void => {
      this.release();
      if (this.#dragged) drop(target);
    };
    const stopWaiting = on('pointermove', (event) => {
      if (!this.hasLeft(start, { x: event.clientX, y: event.clientY })) return;
      stopWaiting();
      this.#dragged = true;
      // Captured and claimed, a move costs no hit test, no hover styles and no pass through React.
      if (event.isTrusted) this.#root.current?.setPointerCapture(pointerId);
      signal.addEventListener(
        'abort',
        claimMoves(pointerId, (move) => this.#follow(move)),
      );
      lift();
      event.stopPropagation();
      this.#follow(event);
    });
    on('pointerup', (event) => {
      this.#forgetSurvey();
      if (this.#dragged) this.#follow(event);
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
    this.#forgetSurvey();
    this.#mover?.stop();
    this.#mover = undefined;
    this.carrier.current?.removeAttribute('data-moving');
    this.#markPile(undefined);
  }

  release(): void {
    this.#press?.abort();
    this.#press = undefined;
    this.#hand.carry(null);
    this.rest();
  }

  #takeSurvey(root: Element, carrier: HTMLElement): Survey {
    const survey = (this.#survey = new Survey(root));
    this.#stopWatching = watchLayout(survey.elements, () => this.#forgetSurvey());
    const { style } = carrier;
    style.setProperty('--inlay-cell', `${Math.max(survey.cell, 20)}px`);
    style.setProperty('--inlay-table-width', `${survey.table.width}px`);
    carrier.toggleAttribute('data-moving', true);
    return survey;
  }

  #forgetSurvey(): void {
    this.#stopWatching?.();
    this.#survey = this.#stopWatching = undefined;
  }

  #follow({ clientX: x, clientY: y }: Pick<PointerEvent, 'clientX' | 'clientY'>): void {
    const root = this.#root.current;
    const carrier = this.carrier.current;
    if (!root || !carrier) return;
    const survey = this.#survey ?? this.#takeSurvey(root, carrier);
    const { isTouch, state } = this.#hand;
    const point = (this.#position = { x, y });
    const pile = state.held ? survey.pileAt(point) : undefined;
    // Over the reserve it is the finger that chooses, so the piece comes down to it.
    const lifted = isTouch && !pile ? { x, y: y - FINGER_LIFT } : point;
    this.#mover ??= createMover(carrier);
    this.#mover.moveTo(x - survey.table.x, lifted.y - survey.table.y);
    this.#markPile(pile);
    if (pile) this.#hand.aim();
    else if (isTouch)
      this.#hand.aim(survey.aimAt(lifted, REACH.touchDrag), survey.aimAt(point, REACH.touchDrag));
    else this.#hand.aim(survey.aimAt(point, REACH.exact));
  }

  #markPile(pile: Element | undefined): void {
    if (pile === this.#pileBeneath) return;
    this.#pileBeneath?.removeAttribute('data-beneath');
    pile?.setAttribute('data-beneath', '');
    this.#pileBeneath = pile;
  }
}
