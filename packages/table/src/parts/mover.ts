/** In pixels: further than any screen is wide. */
const FAR = 20_000;

/** Moves one element, until it is stopped. */
export interface Mover {
  /** In pixels from where it is laid out. */
  readonly moveTo: (x: number, y: number) => void;
  readonly stop: () => void;
}

/**
 * Moves a dragged element by seeking in two paused animations, one for each axis, whose milliseconds are pixels. That is
 * cheaper than setting its style: Chromium matches no selectors again, and does not sort the page into layers again.
 * @example
 * const mover = createMover(piece);
 * mover.moveTo(40, -12);
 */
export function createMover(element: HTMLElement): Mover {
  // jsdom has no animations.
  if (!element.animate) return { moveTo() {}, stop() {} };
  const along = (axis: 'X' | 'Y', composite: CompositeOperation): Animation => {
    const transform = [-FAR, FAR].map((pixels) => `translate${axis}(${pixels}px)`);
    const animation = element.animate({ transform }, { duration: 2 * FAR, fill: 'both', composite });
    animation.pause();
    animation.currentTime = FAR;
    return animation;
  };
  const across = along('X', 'replace');
  const down = along('Y', 'add');
  return {
    moveTo(x, y) {
      across.currentTime = FAR + x;
      down.currentTime = FAR + y;
    },
    stop() {
      across.cancel();
      down.cancel();
    },
  };
}
