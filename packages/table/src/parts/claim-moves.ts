/**
 * Gives a pointer's moves to a drag alone, until the returned function is called. The browser sends each move twice, as
 * a pointer event and as a mouse or touch event, and React would look for handlers of both.
 * @example
 * const release = claimMoves(event.pointerId, ({ clientX, clientY }) => carryTo(clientX, clientY));
 */
export function claimMoves(pointerId: number, onMove: (event: PointerEvent) => void): () => void {
  const onPointerMove = (event: PointerEvent): void => {
    if (event.pointerId !== pointerId) return;
    event.stopPropagation();
    onMove(event);
  };
  const onMouseMove = (event: MouseEvent): void => event.stopPropagation();
  const onTouchMove = (event: TouchEvent): void => {
    event.stopPropagation();
    // Chromium would take a quick drag for a fling, and spend the next tap on stopping it.
    if (event.cancelable) event.preventDefault();
  };
  const first = { capture: true, passive: false };
  window.addEventListener('pointermove', onPointerMove, first);
  window.addEventListener('mousemove', onMouseMove, first);
  window.addEventListener('touchmove', onTouchMove, first);
  return () => {
    window.removeEventListener('pointermove', onPointerMove, first);
    window.removeEventListener('mousemove', onMouseMove, first);
    window.removeEventListener('touchmove', onTouchMove, first);
  };
}
