import { orientationsOf, type Piece } from '@turnsmith/inlay';
import { memo, useId, type CSSProperties, type NamedExoticComponent } from 'react';
import { boundsOf, columnOf, outline, rowOf } from './outline.js';

/** Each shape has a mark of its own, so that pieces differ by more than colour. Drawn around 0, 0. */
const MARKS: Readonly<Record<Piece, string>> = {
  O1: 'm-.13 0a.13 .13 0 1 0 .26 0a.13 .13 0 1 0-.26 0',
  I2: 'm-.15 0h.3',
  I3: 'm0-.16l.16 .16-.16 .16-.16-.16z',
  L2: 'm0-.14l.15 .26h-.3z',
  I4: 'm-.08-.14v.28m.16-.28v.28',
  O2: 'm-.12-.12h.24v.24h-.24z',
  L3: 'm-.15 .08l.15-.16 .15 .16',
  Z: 'm-.12-.12l.24 .24m0-.24l-.24 .24',
  T: 'm-.15 0h.3m-.15-.15v.3',
};

/** The top of a piece lies a little up and to the left of its foot. */
const RAISED = [-0.008, -0.032] as const;

interface PieceBodyProps {
  readonly piece: Piece;
  readonly cells: readonly number[];
}

/** A piece as one solid shape, for use inside an SVG whose unit is a cell. */
export const PieceBody: NamedExoticComponent<PieceBodyProps> = memo(function PieceBody({ piece, cells }) {
  const id = useId();
  const body = outline(cells, 0.045, 0.17);
  const marks = cells.map((cell) => `M${columnOf(cell) + 0.5} ${rowOf(cell) + 0.47}${MARKS[piece]}`).join('');
  return (
    <g className="inlay-solid" data-piece={piece} data-at={cells[0]}>
      <linearGradient id={id} x2="0.55" y2="1">
        <stop stopColor="#fff" stopOpacity="0.42" />
        <stop offset="0.45" stopColor="#fff" stopOpacity="0.04" />
        <stop offset="1" stopOpacity="0.1" />
      </linearGradient>
      <path className="inlay-solid-side" d={body} />
      <path className="inlay-solid-face" d={outline(cells, 0.085, 0.14, ...RAISED)} />
      <path className="inlay-solid-gloss" d={outline(cells, 0.115, 0.12, ...RAISED)} fill={`url(#${id})`} />
      <path className="inlay-solid-mark" d={marks} />
    </g>
  );
});

/** Props of `PieceIcon`. */
export interface PieceIconProps {
  readonly piece: Piece;
  /** How it lies. Default: its usual drawing. */
  readonly cells?: readonly number[];
}

/** A picture of a piece, hidden from screen readers. A cell is as wide as the CSS property `--inlay-cell`. */
export const PieceIcon: NamedExoticComponent<PieceIconProps> = memo(function PieceIcon({
  piece,
  cells = orientationsOf(piece)[0]!,
}) {
  const { left, top, width, height } = boundsOf(cells);
  return (
    <svg
      className="inlay-piece"
      viewBox={`${left} ${top} ${width} ${height}`}
      style={{ '--inlay-columns': width, '--inlay-rows': height } as CSSProperties}
      aria-hidden="true"
    >
      <PieceBody piece={piece} cells={cells} />
    </svg>
  );
});
