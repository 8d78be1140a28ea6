import { counted, type ActionState } from '@turnsmith/core';
import { faceUpPuzzles, layOutDraft, pieceName, placementCost } from '@turnsmith/inlay';
import type { InlayActionConstructors, InlayView, PlaceDraft, Placement } from '@turnsmith/inlay';

function describePieces(view: InlayView, placements: readonly Placement[], cost: string): string {
  const pieces =
    placements.length === 1 ? `the ${pieceName(placements[0]!.piece)}` : `${placements.length} pieces`;
  const done = layOutDraft(view, placements).puzzles.filter(({ open }) => open === 0).length;
  return `Place ${pieces} ${cost}${done > 0 ? `, completing ${counted(done, 'puzzle')}` : ''}.`;
}

function describePlace(view: InlayView, draft: PlaceDraft): string {
  const { actions, points, masterSaves } = placementCost(view, draft);
  const price = `for ${points > 0 ? counted(points, 'point') : counted(actions, 'action')}`;
  const text = describePieces(
    view,
    draft.placements,
    masterSaves > 0 && draft.useMaster ? `with Master ${price}` : price,
  );
  return masterSaves > 0 && !draft.useMaster ? `${text} Master (m) would save ${masterSaves}.` : text;
}

/** What a draft that can be confirmed will do. */
export function describeDraft(state: ActionState<InlayActionConstructors>, view: InlayView): string {
  if (state.actionType === 'place') return describePlace(view, state.draft);
  const move = state.actions[0]!;
  switch (move.type) {
    case 'takePuzzle': {
      const puzzle = faceUpPuzzles(view).find(({ id }) => id === move.puzzle);
      if (!puzzle) return `Draw the top card of the ${move.deck} deck, unseen.`;
      return `Take this puzzle: it pays ${counted(puzzle.points, 'point')} and the ${pieceName(puzzle.reward)}.`;
    }
    case 'recycle':
      return `Put the ${move.row} row under its deck, #1 first, and deal anew.`;
    case 'takePiece':
      return `Take the ${pieceName(move.piece)} from the reserve.`;
    case 'exchangePiece':
      return `Exchange your ${pieceName(move.give)} for the ${pieceName(move.take)}.`;
    case 'master':
      return describePieces(view, move.placements, 'with Master for 1 action');
    case 'chooseReward': {
      const due = view.reward?.puzzle.reward ?? move.piece;
      const lead = due === move.piece ? 'Puzzle done!' : `The ${pieceName(due)} is out of stock.`;
      return `${lead} Take the ${pieceName(move.piece)} as your reward.`;
    }
    case 'pass':
      return state.actions.length > 1
        ? `Pass all ${state.actions.length} remaining actions.`
        : 'Pass one action.';
    default:
      return 'End your finishing touches. Unfinished puzzles cost their points.';
  }
}
