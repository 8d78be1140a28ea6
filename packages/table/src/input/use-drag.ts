// A drag is two taps: one on the piece as it is lifted, and one on the target where it is dropped. In between, only a
// copy of the piece moves, and React draws nothing.
import { useEffect, type RefObject } from 'react';

const LIFT_DISTANCE = 8;

interface Drag {
  readonly source: HTMLElement;
  readonly piece: HTMLElement;
  readonly pointer: number;
  readonly x: number;
  readonly y: number;
  copy?: HTMLElement;
  over?: HTMLElement;
}

const CHOSEN = '[aria-pressed="true"]';

const topPieceOf = (holder: Element): HTMLElement | undefined =>
  [...holder.querySelectorAll<HTMLElement>('.tk-piece')].at(-1);

/**
 * A card that does not glow can be lifted, and its player is then told why not. So can another piece than the one that
 * was picked. A piece partway along a path still lies where it began, and is also lifted from where it has landed.
 */
function pieceAt(source: HTMLElement): HTMLElement | undefined {
  if (source.matches('[data-draggable], .tk-slot')) return topPieceOf(source);
  const start = source.closest('.tk-board')?.querySelector(`[data-draggable]${CHOSEN}`);
  if (!start) return undefined;
  return topPieceOf(source) ?? (source.matches(CHOSEN) ? topPieceOf(start) : undefined);
}

/** A board from which nothing can be picked now is just a part of the table. */
function takesDrops(place: HTMLElement): boolean {
  return Boolean(place.closest('.tk-felt [role="group"]')?.querySelector(`[data-target], ${CHOSEN}`));
}

function liftCopy(root: HTMLElement, { source, piece }: Drag): HTMLElement {
  const { left, top, width, height } = (source.contains(piece) ? piece : source).getBoundingClientRect();
  const origin = root.getBoundingClientRect();
  const copy = piece.cloneNode(true) as HTMLElement;
  copy.classList.add('tk-lifted');
  copy.style.cssText = `left:${left - origin.left}px;top:${top - origin.top}px;width:${width}px;height:${height}px`;
  root.append(copy);
  source.dataset.lifted = '';
  return copy;
}

/** `onDropOnTable` is for a piece of a hand that is let go over the table, and on no target. */
export function useDrag(rootRef: RefObject<HTMLElement | null>, onDropOnTable: () => void): void {
  useEffect(() => {
    const root = rootRef.current!;
    const listening = new AbortController();
    let drag: Drag | undefined;
    let hasJustDropped = false;
    const listen = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ): void => root.addEventListener(type, listener, { capture: true, signal: listening.signal });

    const end = (): void => {
      drag?.copy?.remove();
      delete drag?.source.dataset.lifted;
      delete drag?.over?.dataset.over;
      drag = undefined;
    };

    listen('pointerdown', ({ target, pointerId, clientX, clientY, button }) => {
      end();
      hasJustDropped = false;
      const source = (target as Element).closest<HTMLElement>('[data-pick]');
      const piece = source && pieceAt(source);
      if (piece && button === 0) drag = { source, piece, pointer: pointerId, x: clientX, y: clientY };
    });
    listen('pointermove', ({ pointerId, clientX, clientY }) => {
      if (drag?.pointer !== pointerId) return;
      const [right, down] = [clientX - drag.x, clientY - drag.y];
      if (!drag.copy) {
        if (Math.hypot(right, down) < LIFT_DISTANCE) return;
        drag.copy = liftCopy(root, drag);
        root.setPointerCapture(pointerId);
        if (drag.source.ariaPressed !== 'true') drag.source.click();
      }
      drag.copy.style.translate = `${right}px ${down}px`;
      const over =
        document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-pick]') ?? undefined;
      if (over === drag.over) return;
      delete drag.over?.dataset.over;
      drag.over = over;
      if (over) over.dataset.over = '';
    });
    listen('pointerup', ({ pointerId, clientX, clientY }) => {
      if (drag?.pointer !== pointerId) return;
      const { source, copy, over } = drag;
      end();
      if (!copy) return;
      hasJustDropped = true;
      // If the piece was refused, the drop must not finish a draft that is about another.
      if (!source.matches(CHOSEN)) return;
      const isOnTable = document.elementFromPoint(clientX, clientY)?.closest('.tk-felt');
      if (over && over !== source && takesDrops(over)) over.click();
      else if (isOnTable && !source.closest('.tk-felt')) onDropOnTable();
    });
    listen('pointercancel', end);
    // Chromium would take a quick drag for a fling, and spend the next tap on stopping it.
    listen('touchmove', (event) => {
      if (drag?.copy && event.cancelable) event.preventDefault();
    });
    // The browser's own click after a drag would be a third tap.
    listen('click', (event) => {
      if (hasJustDropped && event.isTrusted && event.detail > 0) event.stopPropagation();
    });
    return () => {
      end();
      listening.abort();
    };
  }, [rootRef, onDropOnTable]);
}
