import type { Cell, Tile } from '@turnsmith/delve';
import type { ReactNode } from 'react';
import { INK } from '../art/creatures.js';
import { GOLD } from '../art/things.js';
import { TILE, type Area } from './geometry.js';

const DOT = 'M-1 0a1 1 0 0 0 2 0 1 1 0 0 0-2 0';
const BOX = 'M-1-.8h2v1.6h-2z';

/** Marks differ in shape as well as in colour. */
const MARKS: Partial<Record<Tile | 'hero' | 'monster', readonly [shape: string, colour: string]>> = {
  hero: [DOT, '#2bd4c2'],
  goal: ['M0-1.4l.42.92 1 .1-.75.7.2 1L0 .82l-.87.5.2-1-.75-.7 1-.1z', '#e4fbff'],
  monster: ['M0-1.1l1.1 2h-2.2z', '#d855ec'],
  key: ['M0-1.2L1 0 0 1.2-1 0z', GOLD],
  closedChest: [BOX, '#d9802e'],
  openChest: [BOX, GOLD],
};

/** Grows with the map, so that a mark is as easy to see on any. */
export function markSize({ width, height }: Area): number {
  return Math.max(0.55, Math.max(width, height) / 56);
}

interface MarkProps {
  readonly at: Cell;
  readonly kind: keyof typeof MARKS;
  /** Its radius, in tiles. */
  readonly size: number;
}

/** A thing on a map too small for its art. */
export function Mark({ at, kind, size }: MarkProps): ReactNode {
  const [shape, colour] = MARKS[kind] ?? [];
  const transform = `translate(${(at.x + 0.5) * TILE} ${(at.y + 0.5) * TILE}) scale(${size * TILE})`;
  return (
    shape && (
      <path
        d={shape}
        fill={colour}
        stroke={INK}
        strokeWidth="0.25"
        strokeLinejoin="round"
        transform={transform}
      />
    )
  );
}
