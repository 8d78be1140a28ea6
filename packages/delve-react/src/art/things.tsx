import type { Tile } from '@turnsmith/delve';
import type { ReactNode } from 'react';
import { INK, Shadow } from './creatures.js';

export const GOLD = '#f6c945';

export function KeyArt(): ReactNode {
  const outline = 'M47 50h38m-3 0v14m-14-14v10M47 50a15 15 0 1 0-30 0 15 15 0 0 0 30 0';
  return (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round" transform="rotate(-35 50 50)">
      <path d={outline} stroke={INK} strokeWidth="15" />
      <path d={outline} stroke={GOLD} strokeWidth="8" />
      <path d="M19 44a14 14 0 0 1 12-8" stroke="#fff6cf" strokeWidth="3" />
    </g>
  );
}

function ChestArt({ lid }: { readonly lid: 'closed' | 'full' | 'empty' }): ReactNode {
  const band = lid === 'empty' ? '#8d8578' : GOLD;
  return (
    <g stroke={INK} strokeWidth="3.5" strokeLinejoin="round">
      <Shadow width={40} />
      {lid === 'closed' ? (
        <>
          <path d="M13 52V40c0-11 7-18 17-18h40c10 0 17 7 17 18v12z" fill="#b9722f" />
          <path d="M25 52V23h10v29zm40 0V23h10v29z" fill={band} strokeWidth="2.5" />
        </>
      ) : (
        <>
          <path d="M18 42l-4-24c0-4 3-6 7-6h58c4 0 7 2 7 6l-4 24z" fill="#7a4620" />
          <path d="M13 52l5-12h64l5 12z" fill="#2a1a12" />
        </>
      )}
      {lid === 'full' && (
        <path
          d="M19 52c2-10 9-10 13-13 4-9 13-11 19-9 8-2 14 4 17 9 7 1 12 6 13 13z"
          fill="#ffe273"
          strokeWidth="2.5"
        />
      )}
      <path d="M13 52h74v30a4 4 0 0 1-4 4H17a4 4 0 0 1-4-4z" fill="#955523" />
      <path d="M25 52h10v34H25zm40 0h10v34H65z" fill={band} strokeWidth="2.5" />
      {lid === 'closed' && (
        <>
          <rect x="41" y="43" width="18" height="22" rx="4" fill="#fff0b3" strokeWidth="3" />
          <path d="M50 51v7" strokeWidth="4.5" strokeLinecap="round" />
        </>
      )}
    </g>
  );
}

export function StairsArt(): ReactNode {
  return (
    <g stroke={INK} strokeWidth="3.5" strokeLinejoin="round">
      <circle cx="50" cy="50" r="64" fill="#9be8ff" opacity="0.28" stroke="none" />
      <path d="M8 94V42a42 38 0 0 1 84 0v52z" fill="#8e93a3" />
      <path d="M10 36l12 4m5-29l8 11m38-11l-8 11m25 14l-12 4M8 64h13m58 0h13" strokeWidth="2.5" />
      <path d="M21 94V44a29 26 0 0 1 58 0v50z" fill="#e4fbff" />
      <g strokeWidth="2.5">
        <path d="M35 52h30v12H35z" fill="#b5e9f7" />
        <path d="M28 64h44v14H28z" fill="#84c9e3" />
        <path d="M21 78h58v16H21z" fill="#5aa2c7" />
      </g>
    </g>
  );
}

/** The art of each tile that has something on it. */
export const THING_ART: Partial<Record<Tile, ReactNode>> = {
  key: <KeyArt />,
  goal: <StairsArt />,
  closedChest: <ChestArt lid="closed" />,
  openChest: <ChestArt lid="full" />,
  emptyChest: <ChestArt lid="empty" />,
};
