import {
  OK,
  phrase,
  propose,
  refuse,
  type ActionConstructor,
  type Refusal,
  type Verdict,
} from '@turnsmith/core';
import { maskOf } from '../board/mask.js';
import { adjust, PIECES, totalOf, type PieceCounts } from '../board/pieces.js';
import { legalPlacements, type HeldPuzzle } from '../board/puzzle.js';
import type { Inlay } from '../inlay.js';
import type { InlayMove, Placement } from '../rules/moves.js';
import { verifyPlacement } from '../rules/verify.js';
import { activePlayer, type InlayView } from '../rules/view.js';
import { verifyPhase } from './pass.js';

/** Adds a piece to a draft, takes back the one at index `remove`, or puts the one at index `move` elsewhere. */
export type PlacementEdit =
  Placement | { readonly remove: number } | { readonly move: number; readonly to: Placement };

/** The active player's pieces and puzzles with a draft laid out on them. */
export interface DraftLayout {
  /** What is not drafted. */
  readonly supply: PieceCounts;
  /** Their `open` leaves out the drafted cells. */
  readonly puzzles: readonly HeldPuzzle[];
  /** For each drafted piece, whether it may lie where it does. */
  readonly verdicts: readonly Verdict[];
}

/** Lays drafted pieces out, in order, for a UI to draw. A puzzle that they fill gives no piece back yet. */
export function layOutDraft(view: InlayView, placements: readonly Placement[]): DraftLayout {
  let player = activePlayer(view);
  const verdicts = placements.map((placement) => {
    const { puzzle: id, piece, cells } = placement;
    const verdict = verifyPlacement(player, { puzzle: id, piece, cells });
    player = {
      ...player,
      supply: player.supply[piece] > 0 ? adjust(player.supply, piece, -1) : player.supply,
      puzzles: player.puzzles.map((puzzle) =>
        puzzle.id === id ? { ...puzzle, open: puzzle.open & ~maskOf(cells) } : puzzle,
      ),
    };
    return verdict;
  });
  return { supply: player.supply, puzzles: player.puzzles, verdicts };
}

/** Returns the same list for an index that is not in it. */
function editPlacements(placements: readonly Placement[], edit: PlacementEdit): readonly Placement[] {
  if ('remove' in edit) return placements[edit.remove] ? placements.toSpliced(edit.remove, 1) : placements;
  if ('move' in edit) return placements[edit.move] ? placements.with(edit.move, edit.to) : placements;
  return [...placements, edit];
}

/** Every further piece that fits beside the drafted ones. */
function fittingPlacements(view: InlayView, drafted: readonly Placement[]): Placement[] {
  const { supply, puzzles } = layOutDraft(view, drafted);
  return puzzles.flatMap((puzzle) =>
    PIECES.filter((piece) => supply[piece] > 0).flatMap((piece) =>
      legalPlacements(puzzle, piece).map((cells) => ({ puzzle: puzzle.id, piece, cells })),
    ),
  );
}

function verifyAnyFits(view: InlayView): Verdict {
  const { puzzles, supply } = activePlayer(view);
  if (puzzles.length === 0) return refuse('no-own-puzzle', 'You have no puzzle to place a piece on.');
  if (totalOf(supply) === 0) return refuse('supply-empty', 'You have no piece to place.');
  if (fittingPlacements(view, []).length > 0) return OK;
  return refuse('nothing-fits', 'None of your pieces fits your puzzles.');
}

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
  const params = { actions, actionsLeft: view.actionsLeft, masterHelps };
  return refuse(
    'too-few-actions',
    phrase(
      'That takes {actions} actions, and you have {actionsLeft}. {masterHelps, select, true {Use Master, or take a piece back.} other {Take a piece back.}}',
      params,
    ),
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
