import type { ReactNode } from 'react';

// All art is drawn in a box of 100 × 100, which is one tile.

export const INK = '#1c1420';

export function Shadow({ width = 28 }: { readonly width?: number }): ReactNode {
  return <ellipse cx="50" cy="87" rx={width} ry="8" fill="#000" opacity="0.28" stroke="none" />;
}

export function HeroArt(): ReactNode {
  return (
    <g stroke={INK} strokeWidth="3.5" strokeLinejoin="round" strokeLinecap="round">
      <Shadow />
      <path d="M35 78v10h11V78m6 0v10h11V78" fill="#5a3a24" />
      <path d="M33 44c-7 12-10 24-11 36 16 6 36 6 52 0-1-12-4-24-11-36z" fill="#1f8f8a" />
      <path d="M48 52v30" stroke="#12615f" fill="none" />
      <path d="M27 68c13 4 29 4 43 0" stroke="#5a3a24" strokeWidth="6" fill="none" />
      <rect x="44" y="67" width="8" height="8" rx="2" fill="#f6c945" strokeWidth="2" />
      <path
        d="M44 6c15 3 27 15 27 30 0 12-10 18-23 18s-23-6-23-18c0-10 7-16 13-21 3-2 5-5 6-9z"
        fill="#2bb3a6"
      />
      <path d="M35 37c0-8 6-13 14-13s15 5 15 13c0 7-7 11-15 11s-14-4-14-11z" fill="#ffd9ae" strokeWidth="3" />
      <path d="M46 35v4m11-4v4" strokeWidth="4" />
      <path d="M78 68l5-32" strokeWidth="9" />
      <path d="M78 68l5-32" stroke="#a06a38" strokeWidth="3.5" />
      <circle cx="78" cy="59" r="6" fill="#ffd9ae" strokeWidth="3" />
      <path
        d="M85 8c2 8 10 12 10 21a11 11 0 0 1-22 0c0-5 3-7 5-11 1 2 2 3 3 3 0-5 1-9 4-13z"
        fill="#ff8a2b"
        strokeWidth="2.5"
      />
      <path d="M84 22c2 4 5 5 5 9a5 5 0 0 1-10 0c0-4 4-5 5-9z" fill="#ffe98a" stroke="none" />
    </g>
  );
}

export function MonsterArt({ dazed = false }: { readonly dazed?: boolean }): ReactNode {
  return (
    <g stroke={INK} strokeWidth="3.5" strokeLinejoin="round" strokeLinecap="round">
      <Shadow width={32} />
      <path
        d="M25 40C15 33 13 22 16 12c5 8 12 12 22 15zm50 0c10-7 12-18 9-28-5 8-12 12-22 15z"
        fill="#f3e6cf"
      />
      <path
        d="M50 22c21 0 35 17 35 38 0 9-1 18-5 26l-10-5-9 7-11-6-11 6-9-7-10 5c-4-8-5-17-5-26 0-21 14-38 35-38z"
        fill={dazed ? '#8d7aa3' : '#a53bb8'}
      />
      <path d="M32 35c5-5 11-7 17-7" stroke="#fff" opacity="0.4" fill="none" />
      {dazed ? (
        <g fill="none">
          <path d="M29 51q7 7 15 0m12 0q7 7 15 0M44 69h12" />
          <path d="M72 2h14L72 17h14" strokeWidth="9" />
          <path d="M72 2h14L72 17h14" stroke="#fff" strokeWidth="4" />
        </g>
      ) : (
        <g strokeWidth="2.5">
          <path
            d="M27 43l19 7c-1 6-5 8-9 8-6 0-11-6-10-15zm46 0l-19 7c1 6 5 8 9 8 6 0 11-6 10-15z"
            fill="#ffe45c"
          />
          <path d="M38 50v4m24-4v4" strokeWidth="4" />
          <path d="M33 64c11 4 23 4 34 0-2 8-9 12-17 12s-15-4-17-12z" fill={INK} />
          <path d="M37 66l4 7 4-6zm26 0l-4 7-4-6z" fill="#fff" stroke="none" />
        </g>
      )}
    </g>
  );
}
