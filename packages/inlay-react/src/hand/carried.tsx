import type { CSSProperties, ReactNode } from 'react';
import { PieceIcon } from '../art/piece.js';
import { useHand, useSurface } from '../table/surface-context.js';
import { centerOf } from './landing.js';

/** What hangs on the pointer. */
export function Carried(): ReactNode {
  const { carrier } = useSurface().pointer;
  const held = useHand((hand) => hand.held);
  const cargo = useHand((hand) => hand.cargo);
  const center = held && centerOf(held.shape);
  return (
    <div ref={carrier} className="inlay-carrier" aria-hidden="true">
      {cargo ? (
        <div className="inlay-cargo">{cargo}</div>
      ) : (
        center && (
          <div className="inlay-held" style={{ '--x': center.x, '--y': center.y } as CSSProperties}>
            <PieceIcon piece={held.piece} cells={held.shape} />
          </div>
        )
      )}
    </div>
  );
}
