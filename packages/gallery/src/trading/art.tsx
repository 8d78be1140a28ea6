// Fenmarket's pictures. Each good has a sign of its own as well as a colour.
import { useTranslate } from 'turnsmith/react';
import type { Owned } from 'turnsmith/rules';
import { Pawn, seatColour } from 'turnsmith/table';

const INK = '#33291c';

/** A sign is drawn in a box from -10 to 10. */
const KINDS = {
  timber: { ground: '#5f9a62', sign: 'M0-10l6 8h-3l5 7h-6.5v5h-3v-5h-6.5l5-7h-3z' },
  clay: { ground: '#d6875c', sign: 'M-9 7v-6h8v6zM1 7v-6h8v6zM-4-1v-6h8v6z' },
  wool: {
    ground: '#b9d98a',
    sign: 'M-5 4a4 4 0 0 1-1-8 4.5 4.5 0 0 1 8-1 4 4 0 0 1 5 2l3 1-1 4h-3l-1 2v4h-2v-4h-5v4h-2z',
  },
  barley: {
    ground: '#efc95a',
    sign: 'M0-10q4 4 0 8q-4-4 0-8zM0 3q0-6 7-7q0 6-7 7zM0 3q0-6-7-7q0 6 7 7zM0 9q0-6 7-7q0 6-7 7zM0 9q0-6-7-7q0 6 7 7z',
  },
  iron: { ground: '#a3adb8', sign: 'M-10-5h19v3q-5 0-6 4l4 3v2h-13v-2l4-3q-1-4-5-4z' },
  waste: { ground: '#d9cba6', sign: 'M-9 6l3-8 2 8 3-13 3 13 3-9 3 9z' },
  warden: { ground: '#9db8e0', sign: 'M0-9l8 3v5q0 7-8 11q-8-4-8-11v-5z' },
  tithe: { ground: '#e8b774', sign: 'M-4-9h8l-2 4q7 4 7 10q0 4-9 4t-9-4q0-6 7-10z' },
  relic: { ground: '#cdb0e3', sign: 'M-7-9h14q0 9-5.5 10v5l4.5 3h-12l4.5-3v-5q-5.5-1-5.5-10z' },
  veto: { ground: '#eba39a', sign: 'M-8-5l3-3 5 5 5-5 3 3-5 5 5 5-3 3-5-5-5 5-3-3 5-5z' },
};
type Kind = keyof typeof KINDS;

const HOUSES = { hut: 'M0-19l19 16v24h-38v-24z', hall: 'M-23 22v-34l9-11 9 11h10l9-11 9 11v34z' };

/** A good or a card. */
export function Tile({ kind }: { kind: Kind }) {
  const name = useTranslate()(kind);
  return (
    <svg viewBox="-20 -20 40 40">
      <rect x="-19.5" y="-19.5" width="39" height="39" rx="7" fill={KINDS[kind].ground} stroke="#fffcf5" />
      <path
        d={KINDS[kind].sign}
        transform="translate(0 -4.5)"
        fill="#fffcf5"
        stroke={INK}
        strokeLinejoin="round"
      />
      <text
        textAnchor="middle"
        fontWeight="900"
        y="15"
        fontSize={Math.min(9.5, 57 / name.length)}
        fill="#1f1810"
      >
        {name}
      </text>
    </svg>
  );
}

export function Land({ kind }: { kind: Kind }) {
  return (
    <svg viewBox="-26 -30 52 60">
      <path d="M0-30l26 15v30l-26 15-26-15v-30z" fill={KINDS[kind].ground} stroke="#f3e7c9" strokeWidth="3" />
      <path
        d={KINDS[kind].sign}
        transform="translate(0 -13) scale(.75)"
        fill="#fffcf5"
        stroke={INK}
        strokeLinejoin="round"
      />
    </svg>
  );
}

/** Its dots say in how many of 36 rolls the number comes up. */
export function NumberToken({ number }: { number: number }) {
  const dots = 6 - Math.abs(7 - number);
  const ink = dots === 5 ? '#b02a1e' : INK;
  return (
    <svg viewBox="-26 -30 52 60">
      <circle cy="7" r="10.5" fill="#fffcf5" />
      <text textAnchor="middle" fontWeight="900" y="10" fontSize="12" fill={ink}>
        {number}
      </text>
      <path
        d={`M${1.2 - 1.2 * dots} 13.2h${2.4 * dots - 2.3}`}
        stroke={ink}
        strokeWidth="1.6"
        strokeDasharray="0 2.4"
        strokeLinecap="round"
      />
    </svg>
  );
}

export function Bandit() {
  const t = useTranslate();
  return (
    <svg viewBox="-26 -30 52 60" role="img" aria-label={t('the bandit')}>
      <path
        d="M-22 12q0-9 3-12q-1-10 5-12q6 2 5 12q3 3 3 12z"
        fill="#26211d"
        stroke="#fffcf5"
        strokeWidth="1.2"
      />
      <path d="M-16.5-4h1.5M-13-4h1.5" stroke="#ffc53d" strokeWidth="1.5" />
    </svg>
  );
}

export function House({ kind, seat }: Owned<'hut' | 'hall'>) {
  return <Pawn seat={seat} outline={HOUSES[kind]} />;
}

/** It has a notch for each of its seat's number. */
export function Road({ seat }: Owned) {
  return (
    <svg viewBox="-20 -15 40 30">
      <rect
        x="-20"
        y="-6"
        width="40"
        height="12"
        rx="4"
        fill={seatColour(seat)}
        stroke="#fffcf5"
        strokeWidth="2"
      />
      <path
        d={`M${-2.5 * seat} 0h${5 * seat + 0.1}`}
        stroke="#fff"
        strokeWidth="3"
        strokeDasharray="0 5"
        strokeLinecap="round"
      />
    </svg>
  );
}
