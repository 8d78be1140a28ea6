import type { Placement } from '@turnsmith/inlay';
import { useWaitingMoves } from '../hooks.js';

/** The pieces that are confirmed and not yet placed. They stay on their cards meanwhile. */
export function useWaitingPlacements(): readonly Placement[] {
  return useWaitingMoves().flatMap((move): readonly Placement[] => {
    if (move.type === 'place') return [move];
    return move.type === 'master' ? move.placements : [];
  });
}
