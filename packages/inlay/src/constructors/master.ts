import { propose, refuse, type ActionConstructor } from '@turnsmith/core';
import type { Inlay } from '../inlay.js';
import type { Placement } from '../rules/moves.js';
import { editPlacements, fittingPlacements, verifyAnyFits, type PlacementEdit } from './drafted-pieces.js';
import { verifyPhase } from './phase.js';

/** The types of `master`. The targets are the further pieces that fit a puzzle that has none drafted. */
export interface MasterAction {
  readonly game: Inlay;
  readonly draft: { readonly placements: readonly Placement[] };
  readonly modification: PlacementEdit;
}

/** Places up to one piece on each of the player's puzzles in a single action. */
export const MasterActionConstructor: ActionConstructor<MasterAction> = {
  label: 'Master',
  start: () => ({ placements: [] }),
  modify(draft, edit) {
    const placements = editPlacements(draft.placements, edit);
    return placements === draft.placements ? draft : { placements };
  },
  getAction: ({ placements }) =>
    placements.length > 0
      ? propose({ type: 'master', placements })
      : refuse('no-placement', 'Put one piece on each puzzle that you want to work on.'),
  targets: ({ placements }, { view, verifier }) =>
    fittingPlacements(view, placements).filter(
      (next) => verifier.verify({ type: 'master', placements: [...placements, next] }).ok,
    ),
  isWorthKeeping: ({ placements }) => placements.length > 0,
  available(context) {
    const { view, verifier } = context;
    const phase = verifyPhase(context);
    if (!phase.ok) return phase;
    return view.masterUsed ? verifier.verify({ type: 'master', placements: [] }) : verifyAnyFits(view);
  },
};
