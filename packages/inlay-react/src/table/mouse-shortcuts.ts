import { useEffect, type RefObject } from 'react';
import type { Hand } from '../hand/hand.js';

/** A trackpad sends dozens of wheel events for one flick. In milliseconds. */
const WHEEL_PAUSE = 160;

/** Clicks the button that has this key, and so does nothing that the button would not. */
function press(root: HTMLElement, key: string, shiftKey = false): void {
  const button = root.querySelector(`[aria-keyshortcuts="${key}"]:not([inert] *)`);
  button?.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, shiftKey }));
}

/** The wheel rotates a piece, and the right button flips it. */
export function useMouseShortcuts(rootRef: RefObject<HTMLElement | null>, hand: Hand): void {
  useEffect(() => {
    const root = rootRef.current!;
    let lastWheel = -Infinity;

    const meansPiece = ({ target }: Event): boolean =>
      hand.state.held !== null || (target as Element).closest('[data-drafted]') !== null;
    const onWheel = (event: WheelEvent): void => {
      if (event.ctrlKey || !meansPiece(event)) return;
      event.preventDefault();
      if (event.timeStamp - lastWheel < WHEEL_PAUSE) return;
      lastWheel = event.timeStamp;
      press(root, 'R', event.deltaY < 0);
    };
    const onContextMenu = (event: MouseEvent): void => {
      if (!meansPiece(event)) return;
      event.preventDefault();
      if (!hand.isTouch) press(root, 'F');
    };

    root.addEventListener('wheel', onWheel, { passive: false });
    root.addEventListener('contextmenu', onContextMenu);
    return () => {
      root.removeEventListener('wheel', onWheel);
      root.removeEventListener('contextmenu', onContextMenu);
    };
  }, [rootRef, hand]);
}
