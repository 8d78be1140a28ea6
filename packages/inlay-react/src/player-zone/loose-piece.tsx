import { pieceName, shapeOf, type Piece, type PlacedPiece } from '@turnsmith/inlay';
import { memo, type ReactNode } from 'react';
import { CardLayer, shiftOnCard } from '../art/card.js';
import { boundsOf, outline } from '../art/outline.js';
import { PieceBody } from '../art/piece.js';
import { useHand } from '../table/surface-context.js';

interface LoosePieceProps extends PlacedPiece {
  readonly kind: 'drafted' | 'ghost';
  readonly fits: boolean;
}

/** A piece that is on a card but not yet placed. */
export function LoosePiece({ piece, cells, kind, fits }: LoosePieceProps): ReactNode {
  const ring = outline(cells, -0.03, 0.22);
  return (
    <g className="inlay-loose" data-kind={kind} data-fits={fits}>
      <PieceBody piece={piece} cells={cells} />
      <path className="inlay-loose-halo" d={ring} />
      <path className="inlay-loose-ring" d={ring} />
    </g>
  );
}

/** Drawn again only when the piece turns, or stops fitting. `shape` is its cells, joined. */
const GhostPicture = memo(function GhostPicture({
  piece,
  shape,
  fits,
}: {
  readonly piece: Piece;
  readonly shape: string;
  readonly fits: boolean;
}) {
  return (
    <CardLayer>
      <LoosePiece piece={piece} cells={shape.split(',').map(Number)} kind="ghost" fits={fits} />
    </CardLayer>
  );
});

/** The only part of the table that renders while a held piece moves. From cell to cell it slides, and paints nothing. */
export function Ghost({ puzzle }: { readonly puzzle: string }): ReactNode {
  const ghost = useHand((hand) => (hand.ghost?.puzzle === puzzle ? hand.ghost : null));
  const corner = ghost && boundsOf(ghost.cells);
  return (
    <div className="inlay-ghost">
      {ghost && corner && (
        <div style={{ transform: shiftOnCard(corner.left, corner.top) }}>
          <GhostPicture piece={ghost.piece} shape={shapeOf(ghost.cells).join()} fits={ghost.fits} />
        </div>
      )}
      <span className="inlay-sr" aria-live="polite">
        {ghost && `The ${pieceName(ghost.piece)} ${ghost.fits ? 'fits' : 'does not fit'} here.`}
      </span>
    </div>
  );
}
