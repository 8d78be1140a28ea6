import type { Translate } from '@turnsmith/core';
import {
  openCells,
  orientationsOf,
  pieceName,
  recessCells,
  type HeldPuzzle,
  type PlacedPiece,
  type Puzzle,
  type PuzzleColor,
} from '@turnsmith/inlay';
import { LanguageProvider, useTranslate } from '@turnsmith/react';
import { memo, type NamedExoticComponent, type ReactNode } from 'react';
import { INLAY_TRANSLATIONS } from '../translations.js';
import { boundsOf, outline, seams } from './outline.js';
import { PieceBody } from './piece.js';

/** In cell units, with the grid from 0, 0 to 5, 5. The stylesheet lays the cell buttons over the same area. */
const [WIDTH, HEIGHT] = [5.6, 6.8];
const VIEW_BOX = `-0.3 -1.5 ${WIDTH} ${HEIGHT}`;
const DOTS = [0.5, 1.5, 2.5, 3.5, 4.5].map((y) => `M.5 ${y}h4.01`).join('');
const REWARD_SCALE = 0.48;

function cardName(t: Translate, { color, id, points, reward }: Puzzle, cells: string): string {
  return t(
    '{color, select, white {White} other {Black}} puzzle {id}, {points, plural, one {# point} other {# points}}, reward {piece}, {cells}',
    { color, id, points, piece: t(pieceName(reward)), cells },
  );
}

export function faceUpName(t: Translate, puzzle: Puzzle): string {
  return cardName(
    t,
    puzzle,
    t('{count, plural, one {# cell} other {# cells}}', { count: recessCells(puzzle).length }),
  );
}

const Print = memo(function Print({ puzzle }: { readonly puzzle: Puzzle }) {
  const recess = recessCells(puzzle);
  const reward = orientationsOf(puzzle.reward)[0]!;
  const { width, height } = boundsOf(reward);
  const corner = `${4.9 - width * REWARD_SCALE} ${-0.76 - (height * REWARD_SCALE) / 2}`;
  return (
    <>
      <text className="inlay-card-points" x="0.12" y="-0.33">
        {puzzle.points}
      </text>
      <g className="inlay-card-reward" transform={`translate(${corner}) scale(${REWARD_SCALE})`}>
        <PieceBody piece={puzzle.reward} cells={reward} />
      </g>
      <path className="inlay-card-dots" d={DOTS} />
      <path className="inlay-card-lip" d={outline(recess, -0.02, 0.16, 0.02, 0.05)} />
      <path className="inlay-card-wall" d={outline(recess, -0.02, 0.16)} />
      <path className="inlay-card-shade" d={outline(recess, 0.01, 0.15, 0.015, 0.03)} />
      <path className="inlay-card-floor" d={outline(recess, 0.045, 0.14, 0.035, 0.065)} />
      <path className="inlay-card-lines" d={seams(recess)} />
    </>
  );
});

interface CardFaceProps {
  readonly puzzle: Puzzle & { readonly placed?: readonly PlacedPiece[] };
  /** Without it the card is decoration inside something that has a name. */
  readonly label?: string;
  /** Drawn on top, in cell units. */
  readonly children?: ReactNode;
}

export function CardFace({ puzzle, label, children }: CardFaceProps): ReactNode {
  return (
    <svg
      className="inlay-card"
      data-color={puzzle.color}
      viewBox={VIEW_BOX}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      <Print puzzle={puzzle} />
      {puzzle.placed?.map(({ piece, cells }) => (
        <PieceBody key={cells[0]} piece={piece} cells={cells} />
      ))}
      {children}
    </svg>
  );
}

export function heldName(t: Translate, puzzle: HeldPuzzle): string {
  const [open, count] = [openCells(puzzle).length, recessCells(puzzle).length];
  return cardName(
    t,
    puzzle,
    t('{open} of {count, plural, one {# cell} other {# cells}} open', { open, count }),
  );
}

/** A clear sheet over a card, so that what moves on it renders apart from the card. */
export function CardLayer({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <svg className="inlay-card-layer" viewBox={VIEW_BOX} aria-hidden="true">
      {children}
    </svg>
  );
}

/** The CSS transform that moves something of a card's size by so many cells. */
export function shiftOnCard(columns: number, rows: number): string {
  return `translate(${(100 * columns) / WIDTH}%, ${(100 * rows) / HEIGHT}%)`;
}

const EMBLEM = [
  [6, 7, 11],
  [8, 12, 13],
  [16, 17, 18],
]
  .map((cells) => outline(cells, 0.09, 0.2, 0, -1.4))
  .join('');

export const CardBack: NamedExoticComponent<{ readonly color: PuzzleColor }> = memo(function CardBack({
  color,
}) {
  return (
    <svg className="inlay-card" data-color={color} viewBox={VIEW_BOX} aria-hidden="true">
      <rect className="inlay-card-frame" x="0.1" y="-1.1" width="4.8" height="6" rx="0.3" />
      <path className="inlay-card-emblem" d={EMBLEM} />
    </svg>
  );
});

/** Props of `PuzzleCard`. */
export interface PuzzleCardProps {
  /** A held puzzle is drawn with its pieces. */
  readonly puzzle: Puzzle;
}

function NamedCard({ puzzle }: PuzzleCardProps): ReactNode {
  const t = useTranslate();
  return <CardFace puzzle={puzzle} label={faceUpName(t, puzzle)} />;
}

/** A picture of a card, as wide as its container. It needs the stylesheet, but no table around it. */
export function PuzzleCard({ puzzle }: PuzzleCardProps): ReactNode {
  return (
    <span className="inlay inlay-lone-card">
      <LanguageProvider translations={INLAY_TRANSLATIONS}>
        <NamedCard puzzle={puzzle} />
      </LanguageProvider>
    </span>
  );
}
