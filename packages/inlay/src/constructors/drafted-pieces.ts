import { OK, refuse, type Verdict } from '@turnsmith/core';
import { maskOf } from '../board/mask.js';
import { adjust, PIECES, totalOf, type PieceCounts } from '../board/pieces.js';
import { legalPlacements, type HeldPuzzle } from '../board/puzzle.js';
import type { Placement } from '../rules/moves.js';
import { verifyPlacement } from '../rules/verify-placements.js';
import { activePlayer, type InlayView } from '../rules/view.js';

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
export function editPlacements(placements: readonly Placement[], edit: PlacementEdit): readonly Placement[] {
  if ('remove' in edit) return placements[edit.remove] ? placements.toSpliced(edit.remove, 1) : placements;
  if ('move' in edit) return placements[edit.move] ? placements.with(edit.move, edit.to) : placements;
  return [...placements, edit];
}

/** Every further piece that fits beside the drafted ones. */
export function fittingPlacements(view: InlayView, drafted: readonly Placement[]): Placement[] {
  const { supply, puzzles } = layOutDraft(view, drafted);
  return puzzles.flatMap((puzzle) =>
    PIECES.filter((piece) => supply[piece] > 0).flatMap((piece) =>
      legalPlacements(puzzle, piece).map((cells) => ({ puzzle: puzzle.id, piece, cells })),
    ),
  );
}

export function verifyAnyFits(view: InlayView): Verdict {
  const { puzzles, supply } = activePlayer(view);
  if (puzzles.length === 0) return refuse('no-own-puzzle', 'You have no puzzle to place a piece on.');
  if (totalOf(supply) === 0) return refuse('supply-empty', 'You have no piece to place.');
  if (fittingPlacements(view, []).length > 0) return OK;
  return refuse('nothing-fits', 'None of your pieces fits your puzzles.');
}
