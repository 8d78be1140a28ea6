import type { ReactNode } from 'react';

const FLOOR = [
  '.............',
  '.##..####..##',
  '####.#####.##',
  '#############',
  '.##..#####..#',
  '..#...##.....',
];

const TILES = FLOOR.flatMap((row, y) => row.split('').flatMap((tile, x) => (tile === '#' ? [{ x, y }] : [])));
const WALLS = TILES.filter(({ x, y }) => FLOOR[y - 1]?.[x] !== '#');
const STONES = ['#c9a877', '#bf9d6c', '#d1b283'];

function Hero(): ReactNode {
  return (
    <g transform="translate(208 104)">
      <ellipse cx="0" cy="44" rx="16" ry="4.5" opacity="0.3" stroke="none" />
      <path d="M-9 17q-6 12-7 25q16 5 32 0q-1-13-7-25z" fill="#1f8f8a" />
      <path d="M-3-10q16 4 16 20q0 11-13 11t-13-11q0-7 5-11q4-4 5-9z" fill="#2bb3a6" />
      <ellipse cx="1" cy="10" rx="8" ry="6.5" fill="#ffd9ae" />
      <path d="M0 9v2m5.5-2v2" strokeWidth="2.4" />
      <path d="M17 35l4-22" stroke="#6b4424" strokeWidth="3.5" />
      <circle cx="18" cy="29" r="3.2" fill="#ffd9ae" />
      <path d="M22-5q7 8 6 13a6.5 6.5 0 0 1-13 0q0-5 7-13z" fill="#ff8a2b" stroke="none" />
      <path d="M21.5 3q3.5 4 3 6a3.2 3.2 0 0 1-6.4 0q0-2 3.4-6z" fill="#ffe98a" stroke="none" />
    </g>
  );
}

function Chest(): ReactNode {
  return (
    <g transform="translate(289 54)">
      <ellipse cx="0" cy="22" rx="18" ry="4" opacity="0.3" stroke="none" />
      <path d="M-15 21V3q0-8 8-8H7q8 0 8 8v18z" fill="#9a5a2b" />
      <path d="M-9-4v24M9-4v24" stroke="#f0b046" strokeWidth="3" strokeLinecap="butt" />
      <path d="M-15 7h30" />
      <rect x="-3.5" y="3.5" width="7" height="8" rx="2" fill="#f6c945" strokeWidth="1.4" />
    </g>
  );
}

export function DelveArt(): ReactNode {
  return (
    <svg className="delve-art" viewBox="0 0 440 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <radialGradient id="delve-art-light" gradientUnits="userSpaceOnUse" cx="232" cy="112" r="250">
        <stop offset="0" stopColor="#ffc861" stopOpacity="0.4" />
        <stop offset="0.22" stopColor="#e08a3c" stopOpacity="0.12" />
        <stop offset="0.5" stopColor="#1b1a2b" stopOpacity="0.5" />
        <stop offset="1" stopColor="#14141f" stopOpacity="0.97" />
      </radialGradient>
      <g transform="translate(-26 0) scale(42) translate(0 -0.1)" className="delve-art-ground">
        {WALLS.map(({ x, y }) => (
          <path key={`${x},${y}`} d={`M${x} ${y - 0.42}h1v.42h-1zm0 .21h1m-.65 0v.21m.4-.21v-.21`} />
        ))}
        {TILES.map(({ x, y }) => (
          <rect
            key={`${x},${y}`}
            x={x}
            y={y}
            width="1"
            height="1"
            rx="0.1"
            fill={STONES[(x * 5 + y * y) % 3]}
          />
        ))}
      </g>
      <g stroke="#1c1420" strokeWidth="1.8" strokeLinejoin="round" strokeLinecap="round">
        <Chest />
        <g transform="translate(121 143) rotate(-35)" fill="none" stroke="#ffd75e" strokeWidth="4">
          <circle cx="-8" r="5.5" />
          <path d="M-2 0h16m-1 0v6m-6-6v4" />
        </g>
        <rect width="440" height="200" fill="url(#delve-art-light)" stroke="none" />
        <path d="M243 143h46V96" fill="none" stroke="#fff6df" strokeWidth="5" strokeDasharray="0 11.5" />
        <Hero />
        <g transform="translate(384 138)">
          <path d="M-11-12q-6-4-5-12q4 5 10 6zm22 0q6-4 5-12q-4 5-10 6z" fill="#7a7080" />
          <path d="M-17 14q-3-34 17-34t17 34l-6-3-5 4-6-3-6 3-5-4z" fill="#592a6d" />
          <path d="M-12-6l9 3q-7 5-9-3zm21 0-9 3q7 5 9-3z" fill="#ffe36e" stroke="none" />
        </g>
      </g>
    </svg>
  );
}
