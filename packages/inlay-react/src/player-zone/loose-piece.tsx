import type { PlacedPiece } from '@turnsmith/inlay';
import type { ReactNode } from 'react';
import { outline } from '../art/outline.js';
import { PieceBody } from '../art/piece.js';

interface LoosePieceProps extends PlacedPiece {
  readonly kind: 'drafted' | 'waiting' | 'ghost';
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
