// A board is enlarged by its width and panned by scrolling its window. So it stays sharp, and the browser itself keeps
// it within bounds and brings a focused place into sight.
import { followGesture } from './gesture.js';

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Up to here a press is a tap. */
const TAP_DISTANCE = 12;
/** A board can be enlarged until its cells are this many pixels wide, and always to `LEAST_MOST_ZOOM`. */
const WIDEST_CELL = 150;
const LEAST_MOST_ZOOM = 2;
/** So many pixels of a wheel double the size. A touchpad's pinch comes as a wheel with Ctrl, in smaller steps. */
const DOUBLING = { wheel: 400, pinch: 100 };
const LINE_HEIGHT = 30;
/** A press on these begins the drag of a piece, and no pan. */
const PIECE_TO_DRAG = '[data-draggable], [data-shape="square"][aria-pressed="true"]';

const pointOf = ({ clientX: x, clientY: y }: MouseEvent): Point => ({ x, y });
const distanceOf = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

/** The point between one or two fingers, and how far they are apart. */
function gripOf(pointers: ReadonlyMap<number, Point>): { readonly middle: Point; readonly spread: number } {
  const [one, other = one] = [...pointers.values()] as [Point, Point?];
  const middle = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
  return { middle, spread: Math.max(1, distanceOf(one, other)) };
}

/** Pans and zooms the board that is the only child of a window, by pointers and the wheel, and when it is told to. */
export class PanZoom {
  readonly #window: HTMLElement;
  readonly #board: HTMLElement;
  readonly #columns: number;
  readonly #onZoom: (isZoomed: boolean) => void;
  readonly #listening = new AbortController();
  readonly #pointers = new Map<number, Point>();
  /** As things were when the last pointer came or went. */
  #start!: ReturnType<typeof gripOf> & { readonly zoom: number; readonly part: Point };
  #zoom = 1;
  #gesture: 'tap' | 'piece' | 'pan' = 'tap';
  #stopFollowing: (() => void) | undefined;

  constructor(boardWindow: HTMLElement, columns: number, onZoom: (isZoomed: boolean) => void) {
    this.#window = boardWindow;
    this.#board = boardWindow.firstElementChild as HTMLElement;
    this.#columns = columns;
    this.#onZoom = onZoom;
    const options = { passive: false, signal: this.#listening.signal };
    boardWindow.addEventListener('pointerdown', (event) => this.#press(event), options);
    boardWindow.addEventListener('wheel', (event) => this.#turnWheel(event), options);
  }

  /** Keeps `point` where it is: by default the middle of the window. */
  zoomBy(factor: number, point: Point = this.#middle): void {
    this.#show(this.#partAt(point), point, this.#zoom * factor);
  }

  /** In windows' widths and heights. */
  panBy(right: number, down: number): void {
    this.#window.scrollLeft += right * this.#window.clientWidth;
    this.#window.scrollTop += down * this.#window.clientHeight;
  }

  destroy(): void {
    this.#listening.abort();
    this.#stopFollowing?.();
  }

  get #middle(): Point {
    const { x, y, width, height } = this.#window.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Where a point of the screen lies on the board, from 0 to 1. */
  #partAt(point: Point): Point {
    const { x, y, width, height } = this.#board.getBoundingClientRect();
    return { x: (point.x - x) / width, y: (point.y - y) / height };
  }

  /** Puts a part of the board at a point of the screen, as nearly as the board's edges allow. */
  #show(part: Point, point: Point, zoom: number): void {
    const cell = this.#board.offsetWidth / this.#zoom / this.#columns;
    this.#zoom = Math.max(1, Math.min(zoom, Math.max(LEAST_MOST_ZOOM, WIDEST_CELL / cell)));
    this.#board.style.setProperty('--tk-zoom', String(this.#zoom));
    const { x, y, width, height } = this.#board.getBoundingClientRect();
    this.#window.scrollLeft += x + part.x * width - point.x;
    this.#window.scrollTop += y + part.y * height - point.y;
    this.#onZoom(this.#zoom > 1);
  }

  #turnWheel(event: WheelEvent): void {
    // A page around a board that is wholly in sight can still be scrolled down.
    if (this.#zoom === 1 && event.deltaY >= 0 && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_HEIGHT);
    this.zoomBy(2 ** (-pixels / (event.ctrlKey ? DOUBLING.pinch : DOUBLING.wheel)), pointOf(event));
  }

  #press(event: PointerEvent): void {
    if (event.button !== 0) return;
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, pointOf(event));
    const isOnPiece = (event.target as Element).closest(PIECE_TO_DRAG) !== null;
    this.#gesture = this.#pointers.size > 1 ? 'pan' : isOnPiece ? 'piece' : 'tap';
    this.#takeHold();
    this.#stopFollowing?.();
    this.#stopFollowing = followGesture({
      isUnderWay: () => this.#gesture === 'pan',
      onMove: (move) => this.#move(move),
      onRelease: ({ pointerId }) => {
        this.#pointers.delete(pointerId);
        if (this.#pointers.size > 0) this.#takeHold();
        else this.#stopFollowing!();
      },
    });
  }

  #takeHold(): void {
    const grip = gripOf(this.#pointers);
    this.#start = { ...grip, zoom: this.#zoom, part: this.#partAt(grip.middle) };
  }

  #move(event: PointerEvent): void {
    if (!this.#pointers.has(event.pointerId)) return;
    this.#pointers.set(event.pointerId, pointOf(event));
    if (this.#gesture === 'piece') return;
    event.stopPropagation();
    const { middle, spread } = gripOf(this.#pointers);
    const start = this.#start;
    if (distanceOf(middle, start.middle) > TAP_DISTANCE) this.#gesture = 'pan';
    if (this.#gesture === 'pan') this.#show(start.part, middle, (start.zoom * spread) / start.spread);
  }
}
