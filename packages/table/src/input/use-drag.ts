// A drag is two taps: one on the piece as it is lifted, and one on the target where it is dropped. In between, only a
// copy of the piece moves, and React draws nothing.
import { useEffect, type RefObject } from 'react';
import { claimMoves } from '../parts/claim-moves.js';
import { createMover } from '../parts/mover.js';
import { DropTargets, pickAt } from './drop-targets.js';

const LIFT_DISTANCE = 8;

interface Drag {
  readonly source: HTMLElement;
  readonly piece: HTMLElement;
  readonly pointer: number;
  readonly x: number;
  readonly y: number;
  /** Set once the piece is lifted. */
  putDown?: () => void;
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

/** The copy lies in a carrier, so that its shadow is painted once and not worked out for each frame. */
function carrierOf(root: HTMLElement, { source, piece }: Drag): HTMLElement {
  const { left, top, width, height } = (source.contains(piece) ? piece : source).getBoundingClientRect();
  const origin = root.getBoundingClientRect();
  const copy = piece.cloneNode(true) as HTMLElement;
  copy.classList.add('tk-lifted');
  copy.style.cssText = `left:${left - origin.left}px;top:${top - origin.top}px;width:${width}px;height:${height}px`;
  const carrier = document.createElement('div');
  carrier.className = 'tk-carrier';
  carrier.append(copy);
  return carrier;
}

/** Hangs a copy of the piece on the pointer. Returns a function that takes it away. */
function lift(root: HTMLElement, drag: Drag, first: PointerEvent): () => void {
  const { source, pointer, x, y } = drag;
  const carrier = root.appendChild(carrierOf(root, drag));
  const mover = createMover(carrier);
  const targets = new DropTargets(root);
  const follow = ({ clientX, clientY }: PointerEvent): void => {
    targets.markAt(clientX, clientY);
    mover.moveTo(clientX - x, clientY - y);
  };
  source.dataset.lifted = '';
  root.setPointerCapture(pointer);
  if (source.ariaPressed !== 'true') source.click();
  // React draws what the click makes glow in a microtask, which comes before this one.
  queueMicrotask(() => carrier.isConnected && follow(first));
  const releaseMoves = claimMoves(pointer, follow);
  return () => {
    releaseMoves();
    targets.release();
    mover.stop();
    carrier.remove();
    delete source.dataset.lifted;
  };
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
      drag?.putDown?.();
      drag = undefined;
    };

    listen('pointerdown', ({ target, pointerId, clientX, clientY, button }) => {
      end();
      hasJustDropped = false;
      const source = (target as Element).closest<HTMLElement>('[data-pick]');
      const piece = source && pieceAt(source);
      if (piece && button === 0) drag = { source, piece, pointer: pointerId, x: clientX, y: clientY };
    });
    listen('pointermove', (event) => {
      if (drag?.pointer !== event.pointerId || drag.putDown) return;
      if (Math.hypot(event.clientX - drag.x, event.clientY - drag.y) >= LIFT_DISTANCE)
        drag.putDown = lift(root, drag, event);
    });
    listen('pointerup', ({ pointerId, clientX, clientY }) => {
      if (drag?.pointer !== pointerId) return;
      const { source, putDown } = drag;
      end();
      if (!putDown) return;
      hasJustDropped = true;
      // If the piece was refused, the drop must not finish a draft that is about another.
      if (!source.matches(CHOSEN)) return;
      const over = pickAt(clientX, clientY);
      const isOnTable = document.elementFromPoint(clientX, clientY)?.closest('.tk-felt');
      if (over && over !== source && takesDrops(over)) over.click();
      else if (isOnTable && !source.closest('.tk-felt')) onDropOnTable();
    });
    listen('pointercancel', end);
    // Safari lets a touch's moves be cancelled only if a listener was there when it began.
    listen('touchmove', () => {});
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
