import { type CSSProperties, type ReactNode } from 'react';
import { PieceIcon } from '../art/piece.js';
import { useHand, useSurface } from '../table/surface-context.js';
import { centerOf } from './landing.js';

function Picture(): ReactNode {
  const held = useHand((hand) => hand.held);
  const cargo = useHand((hand) => hand.cargo);
  if (cargo) return <div className="inlay-cargo">{cargo}</div>;
  if (!held) return null;
  const center = centerOf(held.shape);
  return (
    <div className="inlay-held" style={{ '--x': center.x, '--y': center.y } as CSSProperties}>
      <PieceIcon piece={held.piece} cells={held.shape} />
    </div>
  );
}

/** What hangs on the pointer. It lies beside the table's frame, where a move has the least to walk through. */
export function Carried(): ReactNode {
  const { carrier } = useSurface().pointer;
  return (
    <div ref={carrier} className="inlay-carrier" aria-hidden="true">
      <Picture />
    </div>
  );
}
