import type { PointerEvent as ReactPointerEvent, RefObject } from 'react';
import { REACH, type Hand } from './hand.js';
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
/** In milliseconds: how long a survey is trusted, in case the table scrolls or is laid out anew under a drag. */
const SURVEY_LIFE = 500;

/** Follows the mouse or a finger. It moves what is carried by its style alone, so a move renders nothing. */
export class Pointer {
  /** The element that shows what is carried. */
  readonly carrier: RefObject<HTMLDivElement | null> = { current: null };

  readonly #root: RefObject<HTMLElement | null>;
  readonly #hand: Hand;
  #press: AbortController | undefined;
  #dragged = false;
  #pileBeneath: Element | undefined;
  #surveyed: { readonly time: number; readonly survey: Survey } | undefined;

  constructor(root: RefObject<HTMLElement | null>, hand: Hand) {
    this.#root = root;
    this.#hand = hand;
    hand.store.subscribe(({ ghost }) => this.carrier.current?.toggleAttribute('data-over', ghost !== null));
  }

  /** Whether the last press became a drag, in which case its click means nothing. */
  get dragged(): boolean {
    return this.#dragged;
  }

  get isPressed(): boolean {
    return this.#press !== undefined;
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
      this.#surveyed = undefined;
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
    this.#surveyed = undefined;
    this.carrier.current?.removeAttribute('data-moving');
    this.#markPile(undefined);
  }

  release(): void {
    this.#press?.abort();
    this.#press = undefined;
    this.#hand.carry(null);
    this.rest();
  }

  #surveyAt(time: number, root: Element): Survey {
    if (!this.#surveyed || time - this.#surveyed.time > SURVEY_LIFE)
      this.#surveyed = { time, survey: new Survey(root) };
    return this.#surveyed.survey;
  }

  #follow({
    clientX: x,
    clientY: y,
    timeStamp,
  }: Pick<PointerEvent, 'clientX' | 'clientY' | 'timeStamp'>): void {
    const [root, carrier] = [this.#root.current, this.carrier.current];
    if (!root || !carrier) return;
    const survey = this.#surveyAt(timeStamp, root);
    const { isTouch, state } = this.#hand;
    const pile = state.held ? survey.pileAt({ x, y }) : undefined;
    // Over the reserve it is the finger that chooses, so the piece comes down to it.
    const lifted = { x, y: isTouch && !pile ? y - FINGER_LIFT : y };
    const points = isTouch ? [lifted, { x, y }] : [lifted];
    const aims = points.flatMap(
      (point) => survey.aimAt(point, isTouch ? REACH.touchDrag : REACH.exact) ?? [],
    );
    if (!carrier.hasAttribute('data-moving')) {
      carrier.style.setProperty('--inlay-cell', `${Math.max(survey.cell, 20)}px`);
      carrier.setAttribute('data-moving', '');
    }
    carrier.style.transform = `translate(${x - survey.origin.x}px, ${lifted.y - survey.origin.y}px)`;
    this.#markPile(pile);
    this.#hand.aim(...(pile ? [] : aims));
  }

  #markPile(pile: Element | undefined): void {
    if (pile === this.#pileBeneath) return;
    this.#pileBeneath?.removeAttribute('data-beneath');
    pile?.setAttribute('data-beneath', '');
    this.#pileBeneath = pile;
  }
}
