/** What follows a gesture, from its first press on. */
export interface GestureFollower {
  /** Whether the pointers have gone so far that this is no tap. */
  isUnderWay(): boolean;
  onMove(event: PointerEvent): void;
  /** A pointer was lifted, or cancelled. */
  onRelease(event: PointerEvent): void;
}

/**
 * Listens on the window, so that a follower can keep a move from the table's own drag by stopping its propagation.
 * Gives the function that stops listening.
 */
export function followGesture(follower: GestureFollower): () => void {
  const listening = new AbortController();
  const options = { capture: true, passive: false, signal: listening.signal };
  addEventListener('pointermove', (event) => follower.onMove(event), options);
  for (const type of ['pointerup', 'pointercancel'] as const) {
    const onRelease = (event: PointerEvent): void => {
      if (follower.isUnderWay()) dropNextClick();
      follower.onRelease(event);
    };
    addEventListener(type, onRelease, options);
  }
  // Chromium would take a quick gesture for a fling, and spend the next tap on stopping it.
  const preventFling = (event: TouchEvent): void => {
    if (follower.isUnderWay() && event.cancelable) event.preventDefault();
  };
  addEventListener('touchmove', preventFling, options);
  return () => listening.abort();
}

/** A browser may end a gesture with a click, which would pick what lies under the pointer. */
function dropNextClick(): void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener('click', (event) => event.detail > 0 && event.stopPropagation(), options);
  addEventListener('pointerdown', () => listening.abort(), options);
}
