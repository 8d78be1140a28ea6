import { shortcutKey } from '@turnsmith/react';
import { useLayoutEffect, type RefObject } from 'react';
import type { Hand } from '../hand/hand.js';

/** A trackpad sends dozens of wheel events for one flick. In milliseconds. */
const WHEEL_PAUSE = 160;

/** A shortcut is a click on the button that declares it, so it can do nothing that the button would not. */
function press(root: HTMLElement, key: string, shiftKey = false): boolean {
  const button = [...root.querySelectorAll('[aria-keyshortcuts]')].find(
    (candidate) =>
      candidate.getAttribute('aria-keyshortcuts')!.toLowerCase().split(' ').includes(key) &&
      !candidate.closest('[inert]'),
  );
  button?.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, shiftKey }));
  return button !== undefined;
}

function nameOf(event: KeyboardEvent): string {
  const { ctrlKey, metaKey, shiftKey } = event;
  return `${ctrlKey || metaKey ? `control+${shiftKey ? 'shift+' : ''}` : ''}${shortcutKey(event)}`;
}

const TYPING = 'input:not([type="checkbox"]), textarea, select, [contenteditable], dialog';

/** Keys, the wheel and the right button, for this table alone. */
export function useShortcuts(rootRef: RefObject<HTMLElement | null>, hand: Hand): void {
  useLayoutEffect(() => {
    const root = rootRef.current!;
    let lastWheel = -Infinity;

    const onKey = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      // With the focus nowhere, keys go to the table under the mouse. A page may also focus the table's frame.
      const isOurs =
        target === document.body ? root.matches(':hover') : root.contains(target) || target.contains(root);
      if (!isOurs || event.defaultPrevented || event.altKey || event.repeat || target.closest(TYPING)) return;
      if (press(root, nameOf(event), event.shiftKey)) event.preventDefault();
    };
    const meansPiece = ({ target }: Event): boolean =>
      hand.state.held !== null || (target as Element).closest('[data-drafted]') !== null;
    const onWheel = (event: WheelEvent): void => {
      if (event.ctrlKey || !meansPiece(event)) return;
      event.preventDefault();
      if (event.timeStamp - lastWheel < WHEEL_PAUSE) return;
      lastWheel = event.timeStamp;
      press(root, 'r', event.deltaY < 0);
    };
    const onContextMenu = (event: MouseEvent): void => {
      if (!meansPiece(event)) return;
      event.preventDefault();
      if (!hand.isTouch) press(root, 'f');
    };

    document.addEventListener('keydown', onKey);
    root.addEventListener('wheel', onWheel, { passive: false });
    root.addEventListener('contextmenu', onContextMenu);
    return () => {
      document.removeEventListener('keydown', onKey);
      root.removeEventListener('wheel', onWheel);
      root.removeEventListener('contextmenu', onContextMenu);
    };
  }, [rootRef, hand]);
}
