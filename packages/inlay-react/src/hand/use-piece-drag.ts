import { PIECES } from '@turnsmith/inlay';
import type { PointerEvent } from 'react';
import { useCreator } from '../hooks.js';
import { spotName } from '../table/spots.js';
import { useSurface } from '../table/surface-context.js';
import { useAttempt } from './use-attempt.js';
import type { Placing } from './use-placing.js';

/** Drags one of the player's pieces: onto a puzzle to place it, or onto the reserve to exchange it. */
export function usePieceDrag(placing: Placing): (event: PointerEvent, lift: () => void) => void {
  const { hand, pointer } = useSurface();
  const attempt = useAttempt();
  useCreator('exchangePiece', {
    onActionCanceled: () => hand.putDown(),
    onActionConfirmed: () => hand.putDown(),
  });

  function drop(target: Element | null): void {
    const { held } = hand.state;
    if (!held) return;
    const take = PIECES.find((piece) => piece === spotName(target, 'reserve'));
    if (take) {
      hand.putDown();
      attempt('exchangePiece', { give: held.piece, take });
    } else if (hand.ghost.getState()) {
      placing.drop();
      hand.setCloseUp(true);
    } else placing.putBack();
  }

  return (event, lift) => {
    if (!hand.state.held && placing.placements.length === 0) hand.setCloseUp(false);
    pointer.press(event, { lift, drop });
  };
}
