import { useEffect, type RefObject } from 'react';

/** Two presses this close, in milliseconds and pixels, are one gesture. */
const SOON = 500;
const NEAR = 20;
const CONTROL = 'button, a, label, [role="application"], [data-press-once]';

interface Press {
  readonly time: number;
  readonly x: number;
  readonly y: number;
  readonly isTouch: boolean;
  readonly control: Element;
}

/** Whether a press could have hit the element. A browser gives a tap to a control that it just misses. */
function reaches({ x, y, isTouch }: Press, element: Element): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const slack = isTouch ? NEAR : 0;
  return x >= left - slack && x < right + slack && y >= top - slack && y < bottom + slack;
}

function follows(first: Press, next: Press): boolean {
  const isNear = Math.hypot(next.x - first.x, next.y - first.y) <= NEAR;
  return next.time - first.time < SOON && isNear && reaches(first, next.control);
}

/**
 * Keeps one press too many from acting, anywhere inside an element. A quick second press is dropped if it lands on
 * something that was not there for the first, or on an element marked `data-press-once`. Keys are left alone.
 * @example
 * usePressGuard(root);
 * return <div ref={root}><button data-press-once onClick={toggle}>Card</button></div>;
 */
export function usePressGuard(rootRef: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const root = rootRef.current;
    let last: Press | undefined;
    // A tap's click is moved onto its control, so the finger's own place is taken from its start.
    let finger: PointerEvent | undefined;

    const onPointerDown = (event: PointerEvent): void => {
      finger = event.pointerType === 'touch' ? event : undefined;
    };
    function isTooMany(press: Press, isDouble: boolean): boolean {
      // The first half of the double click brought this whole table up.
      if (!last) return isDouble && reaches(press, press.control);
      if (!follows(last, press)) return false;
      if (press.control === last.control)
        return (isDouble || press.isTouch) && press.control.hasAttribute('data-press-once');
      // A finger that keeps drumming is still aiming at what has gone.
      last = { ...last, time: press.time };
      return true;
    }
    const onClick = (event: MouseEvent): void => {
      if (event.detail === 0) return;
      const target = event.target as Element;
      const control = target.closest(CONTROL) ?? target;
      const { clientX: x, clientY: y } = finger ?? event;
      const press = { time: event.timeStamp, x, y, isTouch: finger !== undefined, control };
      if (isTooMany(press, event.detail > 1)) {
        event.preventDefault();
        event.stopPropagation();
      } else last = press;
    };

    root?.addEventListener('pointerdown', onPointerDown, true);
    root?.addEventListener('click', onClick, true);
    return () => {
      root?.removeEventListener('pointerdown', onPointerDown, true);
      root?.removeEventListener('click', onClick, true);
    };
  }, [rootRef]);
}
