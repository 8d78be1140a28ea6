import type { Treasure } from '@turnsmith/delve';
import type { ReactNode } from 'react';
import { INK } from './creatures.js';
import { GOLD } from './things.js';

/** Shows a piece of art beside text that already names it. */
export function Icon({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <svg className="delve-icon" viewBox="0 0 100 100" aria-hidden="true">
      {children}
    </svg>
  );
}

function Outlined({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <g stroke={INK} strokeWidth="5" strokeLinejoin="round" strokeLinecap="round">
      {children}
    </g>
  );
}

export const TREASURE_ART: Record<Treasure, ReactNode> = {
  life: (
    <Outlined>
      <path d="M50 88C24 69 9 54 9 36a21 21 0 0 1 41-7 21 21 0 0 1 41 7c0 18-15 33-41 52z" fill="#ec4b5a" />
      <path d="M21 36c0-6 4-10 9-10" stroke="#ffc4c8" fill="none" />
    </Outlined>
  ),
  stride: (
    <Outlined>
      <path d="M34 20h30v32c4 8 26 10 26 26v8H32z" fill="#b9722f" />
      <path d="M30 12h38v14H30zm2 66h58v9H32z" fill="#6b3f1d" />
      <path d="M46 56C26 60 10 50 6 30c12 6 26 4 36 12z" fill="#e4fbff" strokeWidth="4" />
    </Outlined>
  ),
  light: (
    <Outlined>
      <path d="M38 22c0-20 24-20 24 0" fill="none" stroke="#8e93a3" />
      <path d="M30 34h40l6 44H24z" fill="#ffe98a" />
      <path d="M50 44c4 8 10 11 10 18a10 10 0 0 1-20 0c0-7 6-10 10-18z" fill="#ff8a2b" stroke="none" />
      <path d="M36 20h28l10 14H26zM20 78h60v12H20z" fill="#8e93a3" />
    </Outlined>
  ),
  gold: (
    <Outlined>
      <circle cx="50" cy="50" r="38" fill={GOLD} />
      <circle cx="50" cy="50" r="26" fill="none" stroke="#c9921a" strokeWidth="4" />
      <path d="M50 34l11 16-11 16-11-16z" fill="#c9921a" stroke="none" />
    </Outlined>
  ),
};

/** The paths of the buttons' icons that only Delve has. */
export const GLYPHS = {
  north: 'M12 19V5m-6 6 6-6 6 6',
  east: 'M5 12h14m-6-6 6 6-6 6',
  south: 'M12 5v14m-6-6 6 6 6-6',
  west: 'M19 12H5m6-6-6 6 6 6',
  wait: 'M7 4h10M7 20h10M8 4c0 8 8 8 8 16M16 4c0 8-8 8-8 16',
  explore: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm4 5-2.5 5.5L8 16l2.5-5.5z',
  plan: 'M6 17a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM18 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM8 19h7a3.5 3.5 0 0 0 0-7H9a3.5 3.5 0 0 1 0-7h7',
  endTurn: 'M6 5l9 7-9 7zM19 5v14',
  back: 'M9 5h11v14H9l-6-7zm3 4.5 5 5m0-5-5 5',
  restore: 'M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4l3 2',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14m6-12v14',
} as const;
