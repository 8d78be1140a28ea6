import { propose, refuse, type ActionConstructor, type Refusal } from '@turnsmith/core';
import type { Inlay } from '../inlay.js';
import type { InlayMove, Placement } from '../rules/moves.js';
import type { InlayView } from '../rules/view.js';
import {
  editPlacements,
  fittingPlacements,
  layOutDraft,
  verifyAnyFits,
  type PlacementEdit,
} from './drafted-pieces.js';

/** Pieces to place, in the order drafted. */
export interface PlaceDraft {
  readonly placements: readonly Placement[];
  /** Whether Master is used when it saves an action. It starts as `true`. */
  readonly useMaster: boolean;
  /** Whether the pieces are followed by passing the rest of the turn, or by the end of the finishing touches. */
  readonly endsTurn?: boolean;
}

/** The types of `place`. The targets are the further pieces that fit and that the turn can pay for. */
export interface PlaceAction {
  readonly game: Inlay;
  readonly draft: PlaceDraft;
  readonly modification: PlacementEdit | { readonly useMaster: boolean; readonly endsTurn?: boolean };
}

/** What drafted pieces cost. */
export interface PlacementCost {
  /** As drafted. 0 during finishing touches. */
  readonly actions: number;
  /** One for each finishing touch. */
  readonly points: number;
  /** How many actions Master saves, or would if it were used. A UI offers it when this is above 0. */
  readonly masterSaves: number;
}

/** The first piece of each puzzle, if Master may place them and they are more than one. */
function masterGroup(view: InlayView, placements: readonly Placement[]): Placement[] {
  if (view.masterUsed || view.phase === 'finishingTouches') return [];
  const firsts = placements.filter(
    ({ puzzle }, index) => placements.findIndex((other) => other.puzzle === puzzle) === index,
  );
  return firsts.length > 1 ? firsts : [];
}

/** What a draft of `place` costs, and what Master would save. */
export function placementCost(view: InlayView, { placements, useMaster }: PlaceDraft): PlacementCost {
  if (view.phase === 'finishingTouches') return { actions: 0, points: placements.length, masterSaves: 0 };
  const masterSaves = Math.max(0, masterGroup(view, placements).length - 1);
  return { actions: placements.length - (useMaster ? masterSaves : 0), points: 0, masterSaves };
}

function overBudget(view: InlayView, draft: PlaceDraft): Refusal | null {
  const { actions, masterSaves } = placementCost(view, draft);
  if (actions <= view.actionsLeft) return null;
  const masterHelps = !draft.useMaster && actions - masterSaves <= view.actionsLeft;
  const advice = masterHelps ? 'Use Master, or take a piece back.' : 'Take a piece back.';
  return refuse(
    'too-few-actions',
    `That takes ${actions} actions, and you have ${view.actionsLeft}. ${advice}`,
    { actions, actionsLeft: view.actionsLeft, masterHelps },
  );
}

function movesOf(view: InlayView, { placements, useMaster }: PlaceDraft): InlayMove[] {
  const group = useMaster ? masterGroup(view, placements) : [];
  const singles = placements
    .filter((placement) => !group.includes(placement))
    .map((placement): InlayMove => ({ ...placement, type: 'place' }));
  return group.length > 0 ? [{ type: 'master', placements: group }, ...singles] : singles;
}

function endOfTurn(view: InlayView, draft: PlaceDraft): InlayMove[] {
  if (!draft.endsTurn) return [];
  if (view.phase === 'finishingTouches') return [{ type: 'endFinishingTouches' }];
  return Array.from({ length: view.actionsLeft - placementCost(view, draft).actions }, () => ({
    type: 'pass',
  }));
}

/** Places one piece, or several as a plan. It also places finishing touches. */
export const PlaceActionConstructor: ActionConstructor<PlaceAction> = {
  label: 'Place',
  start: () => ({ placements: [], useMaster: true }),
  modify(draft, modification) {
    if ('useMaster' in modification) return { ...draft, ...modification };
    const placements = editPlacements(draft.placements, modification);
    return placements === draft.placements ? draft : { ...draft, placements };
  },
  getAction(draft, { view }) {
    if (draft.placements.length === 0) return refuse('no-placement', 'Put a piece on one of your puzzles.');
    // Judged as they lie, because in a plan a full puzzle is gone before the next piece reaches it.
    const clash = layOutDraft(view, draft.placements).verdicts.find((verdict) => !verdict.ok);
    return overBudget(view, draft) ?? clash ?? propose(...movesOf(view, draft), ...endOfTurn(view, draft));
  },
  targets: (draft, { view }) =>
    fittingPlacements(view, draft.placements).filter(
      (next) => !overBudget(view, { ...draft, placements: [...draft.placements, next] }),
    ),
  isWorthKeeping: ({ placements }) => placements.length > 0,
  available: ({ view }) => verifyAnyFits(view),
};
