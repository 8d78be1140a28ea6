import { pieceName, type PlacedPiece } from '@turnsmith/inlay';
import type { ReactNode } from 'react';
import { CardLayer } from '../art/card.js';
import { outline } from '../art/outline.js';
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

/** The only part of the table that renders while a held piece moves. */
export function Ghost({ puzzle }: { readonly puzzle: string }): ReactNode {
  const ghost = useHand((hand) => (hand.ghost?.puzzle === puzzle ? hand.ghost : null));
  return (
    <>
      <CardLayer>{ghost && <LoosePiece {...ghost} kind="ghost" />}</CardLayer>
      <span className="inlay-sr" aria-live="polite">
        {ghost && `The ${pieceName(ghost.piece)} ${ghost.fits ? 'fits' : 'does not fit'} here.`}
      </span>
    </>
  );
}
