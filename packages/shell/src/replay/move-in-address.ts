import { useLayoutEffect, useRef } from 'react';
import { rewriteAddress } from '../app/navigation.js';

/** Safari refuses a page that changes its address 100 times in 30 s, so only a few changes are made at once. */
const BURST = 15;
const BURST_MS = 30_000;
const SETTLE_MS = 500;

export function moveInAddress(): number {
  return Number(new URLSearchParams(location.search).get('move'));
}

/** Keeps the viewer's position in the address, so that a reload comes back to it. */
export function useMoveInAddress(moveCount: number): void {
  const recent = useRef<number[]>([]);
  useLayoutEffect(() => {
    if (moveInAddress() === moveCount) return undefined;
    const write = (): void => {
      const query = new URLSearchParams(location.search);
      query.set('move', String(moveCount));
      rewriteAddress(query.toString());
      recent.current.push(Date.now());
    };
    recent.current = recent.current.filter((time) => time > Date.now() - BURST_MS);
    if (recent.current.length < BURST) return write();
    const timer = setTimeout(write, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [moveCount]);
}
