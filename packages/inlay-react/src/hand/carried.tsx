import { createElement, type CSSProperties, type ReactNode } from 'react';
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

/**
 * What hangs on the pointer. The carrier's style is worked out again at each move, so it has as little as can be: its
 * tag is one that no page styles and that needs no reset, and the sizes are set on the element inside it.
 */
export function Carried(): ReactNode {
  const { carrier } = useSurface().pointer;
  return createElement(
    'inlay-carrier',
    { ref: carrier, 'aria-hidden': 'true' },
    <div className="inlay-carried">
      <Picture />
    </div>,
  );
}
