import type { ReactNode } from 'react';

/** One player's points over the game. */
export interface Series {
  readonly name: string;
  /** Picks the colour, the dashes and the marker. */
  readonly look: number;
  /** At the start, after each round, and at the end. */
  readonly points: readonly number[];
}

const MARKERS = [
  'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  'M-3.6-3.6h7.2v7.2h-7.2z',
  'M0-5l4.8 8.4h-9.6z',
  'M0-5.2l5.2 5.2-5.2 5.2-5.2-5.2z',
  'M-1.6-5h3.2v3.4h3.4v3.2h-3.4v3.4h-3.2v-3.4h-3.4v-3.2h3.4z',
  'M0 5l4.8-8.4h-9.6z',
];

export function Marker({
  look,
  x,
  y,
}: {
  readonly look: number;
  readonly x: string;
  readonly y: string;
}): ReactNode {
  return (
    <svg x={x} y={y}>
      <path className="inlay-series-marker" d={MARKERS[look]} />
    </svg>
  );
}

/** A sample of a player's line, which makes the score sheet the chart's legend. */
export function Swatch({ look }: { readonly look: number }): ReactNode {
  return (
    <svg className="inlay-series inlay-swatch" data-look={look} aria-hidden="true">
      <path className="inlay-series-line" d="M0 6h34" />
      <Marker look={look} x="50%" y="50%" />
    </svg>
  );
}
