// Ready faces. Each fills the box that it is drawn in, and none relies on colour alone.
import { english, phrase, type Translate } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';

const SUITS: Readonly<Record<string, { readonly name: string; readonly path: string }>> = {
  C: {
    name: /* @translate */ 'clubs',
    path: 'M0-10a4.7 4.7 0 0 1 3.9 7.3A4.7 4.7 0 1 1 1 3.6C1.2 6.5 2 8.5 4 10h-8c2-1.5 2.8-3.5 3-6.4A4.7 4.7 0 1 1-3.9-2.7 4.7 4.7 0 0 1 0-10z',
  },
  D: {
    name: /* @translate */ 'diamonds',
    path: 'M0-10Q3.5-4.5 8 0Q3.5 4.5 0 10Q-3.5 4.5-8 0Q-3.5-4.5 0-10z',
  },
  H: {
    name: /* @translate */ 'hearts',
    path: 'M0 10C-3 5.5-9.5 1.5-9.5-4A4.9 4.9 0 0 1 0-5.5 4.9 4.9 0 0 1 9.5-4C9.5 1.5 3 5.5 0 10z',
  },
  S: {
    name: /* @translate */ 'spades',
    path: 'M0-10C3-5.5 9-2.5 9 2A4.2 4.2 0 0 1 1 3.8C1.2 6.5 2 8.5 4 10h-8c2-1.5 2.8-3.5 3-6.2A4.2 4.2 0 0 1-9 2C-9-2.5-3-5.5 0-10z',
  },
};
/** @translate */
const RANKS: Readonly<Record<string, string>> = { T: 'ten', J: 'jack', Q: 'queen', K: 'king', A: 'ace' };
const CROWN = 'M-9 6l-2-12 6 5 5-8 5 8 6-5-2 12z';
/** The pips of a die, as places of a 3 by 3 grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** The colour of a seat's pieces, as a CSS value. */
export function seatColour(seat: number): string {
  return `var(--tk-seat-${seat % 6})`;
}

/** What a card such as `QS` is called: queen of spades. */
export function nameOfCard(card: string, t: Translate = english): string {
  const rank = card.slice(0, -1);
  return t('{rank} of {suit}', {
    rank: phrase(RANKS[rank] ?? rank),
    suit: phrase(SUITS[card.slice(-1)]?.name ?? ''),
  });
}

/** A French-suited card, given as its rank and suit: `2C`, `TD`, `QS` or `AH`. */
export function PlayingCard({ card }: { readonly card: string }): ReactNode {
  const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
  const { path } = SUITS[suit] ?? {};
  const t = useTranslate();
  // A language's letters for the jack, the queen, the king and the ace.
  const letter = t('J Q K A').match(/\p{Lu}/gu)?.['JQKA'.indexOf(rank)];
  const isCourt = 'JQK'.includes(rank);
  return (
    <svg viewBox="0 0 50 70" className="tk-card" data-red={'DH'.includes(suit) || undefined}>
      <rect x="0.5" y="0.5" width="49" height="69" rx="5" />
      <text x="10" y="16" letterSpacing="-1.5">
        {rank === 'T' ? 10 : (letter ?? rank)}
      </text>
      <path d={path} transform="translate(9.5 25.5) scale(.58)" />
      <path d={path} transform="translate(31 51) scale(1.3)" />
      {isCourt && <path d={CROWN} className="tk-crown" transform="translate(31 30) scale(.85)" />}
    </svg>
  );
}

/** A seat's round piece. An even seat's is dark with a ring, an odd seat's light with a dot, and a `crowned` one has a crown. */
export function Disc({ seat, crowned }: { readonly seat: number; readonly crowned?: boolean }): ReactNode {
  return (
    <svg viewBox="-25 -25 50 50" className="tk-disc" data-light={seat % 2 === 1 || undefined}>
      <circle r="19.5" cy="2.5" className="tk-disc-side" />
      <circle r="19.5" cy="-0.5" />
      <circle r={seat % 2 === 0 || crowned ? 14.5 : 6} cy="-0.5" className="tk-disc-ring" />
      {crowned && <path d={CROWN} className="tk-crown" transform="scale(.9)" />}
    </svg>
  );
}

/** A pawn in a seat's colour, with the seat's number. `outline` is another shape, in a box from -25 to 25. */
export function Pawn({ seat, outline }: { readonly seat: number; readonly outline?: string }): ReactNode {
  return (
    <svg viewBox="-25 -25 50 50" className="tk-pawn">
      <path
        d={outline ?? 'M-6-6a9 9 0 1 1 12 0C9 2 16 10 16 21h-32C-16 10-9 2-6-6z'}
        fill={seatColour(seat)}
      />
      <text y="16">{seat + 1}</text>
    </svg>
  );
}

/** A die that shows pips up to six, and any other number as such. */
export function Die({ value }: { readonly value: number }): ReactNode {
  return (
    <svg viewBox="0 0 40 40" className="tk-die">
      <rect x="1" y="1" width="38" height="38" rx="8" />
      {PIPS[value]?.map((at) => (
        <circle key={at} cx={10 + 10 * (at % 3)} cy={10 + 10 * Math.floor(at / 3)} r="3.6" />
      )) ?? (
        <text x="20" y="27">
          {value}
        </text>
      )}
    </svg>
  );
}
