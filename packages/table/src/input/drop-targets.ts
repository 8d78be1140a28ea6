import { watchLayout } from '../parts/watch-layout.js';

interface Measured {
  readonly place: HTMLElement;
  /** Its box on the screen, without what is scrolled out of its board's window. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly fillsBox: boolean;
}

export const pickAt = (x: number, y: number): HTMLElement | undefined =>
  document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-pick]') ?? undefined;

function measure(place: HTMLElement): Measured {
  const box = place.getBoundingClientRect();
  const shown = place.closest('.tk-board-window')?.getBoundingClientRect() ?? box;
  const fillsBox = place.dataset.shape === 'square';
  // A corner or an edge also takes what just misses it.
  const margin = fillsBox ? 0 : Math.max(box.width, box.height) / 4;
  return {
    place,
    left: Math.max(box.left - margin, shown.left),
    top: Math.max(box.top - margin, shown.top),
    right: Math.min(box.right + margin, shown.right),
    bottom: Math.min(box.bottom + margin, shown.bottom),
    fillsBox,
  };
}

/** The places that glow on a table's boards. They are measured once for a drag, and again if they may have moved. */
export class DropTargets {
  readonly #root: HTMLElement;
  #measured: readonly Measured[] | undefined;
  #stopWatching: (() => void) | undefined;
  #marked: HTMLElement | undefined;

  constructor(root: HTMLElement) {
    this.#root = root;
  }

  /** Marks the one under a point, if any, and no other. */
  markAt(x: number, y: number): void {
    this.#measured ??= this.#measure();
    const near = this.#measured.find(
      ({ left, top, right, bottom }) => x >= left && x < right && y >= top && y < bottom,
    );
    // The boxes of hexes, corners and edges overlap, and only the browser knows their outlines.
    this.#mark(near && (near.fillsBox ? near.place : pickAt(x, y)));
  }

  release(): void {
    this.#stopWatching?.();
    this.#mark(undefined);
  }

  #measure(): Measured[] {
    const places = [...this.#root.querySelectorAll<HTMLElement>('.tk-place[data-target]')];
    this.#stopWatching = watchLayout([this.#root, ...places], () => (this.#measured = undefined));
    return places.map(measure);
  }

  #mark(place: HTMLElement | undefined): void {
    if (place === this.#marked) return;
    this.#marked?.removeAttribute('data-over');
    place?.setAttribute('data-over', '');
    this.#marked = place;
  }
}
