import { counted } from '@turnsmith/core';
import { sizeOf } from '../board/mask.js';
import { levelOf, pieceName } from '../board/pieces.js';
import { slotOf, type Puzzle } from '../board/puzzle.js';
import type { InlayMove, Placement } from '../rules/moves.js';
import { pointsOf } from '../rules/standings.js';
import { activePlayer, faceUpPuzzles, type InlayView } from '../rules/view.js';
import { chooseInlayMove } from './bot.js';

/** A suggested move. */
export interface InlayHint {
  readonly move: InlayMove;
  /** One line on what the move achieves. */
  readonly text: string;
}

function worth(puzzles: readonly Puzzle[], withReward: boolean): string {
  const points = pointsOf(puzzles);
  const reward = puzzles.length === 1 ? 'a new piece' : 'new pieces';
  if (!withReward) return counted(points, 'point');
  return points > 0 ? `${counted(points, 'point')} and ${reward}` : reward;
}

function explainPlacements(view: InlayView, placements: readonly Placement[]): string {
  const { puzzles } = activePlayer(view);
  const steps = placements.map(({ puzzle: id, piece }) => {
    const puzzle = puzzles[slotOf(puzzles, id)]!;
    return { puzzle, piece, left: sizeOf(puzzle.open) - levelOf(piece) };
  });
  const { puzzle, piece, left } = steps[0]!;
  if (view.phase === 'finishingTouches') {
    const aim = `${left > 0 ? 'to work on' : 'to complete'} a puzzle worth ${counted(puzzle.points, 'point')}`;
    return `Spend a point on the ${pieceName(piece)} ${aim}, which would otherwise count against you.`;
  }
  const action =
    steps.length > 1
      ? `Use Master to place ${steps.length} pieces in one action`
      : `Place the ${pieceName(piece)}`;
  const done = steps.filter((step) => step.left === 0).map((step) => step.puzzle);
  if (done.length > 0) {
    const prize = worth(
      done,
      Object.values(view.reserve).some((stock) => stock > 0),
    );
    return `${action} and complete ${counted(done.length, 'puzzle')}, for ${prize}.`;
  }
  return steps.length > 1 ? `${action}.` : `${action}, which leaves ${counted(left, 'cell')} to fill.`;
}

function explainTake(view: InlayView, puzzle: Puzzle): string {
  const { phase, solo, deckSizes } = view;
  const last = solo
    ? deckSizes.white + deckSizes.black === 1
    : puzzle.color === 'black' && deckSizes.black === 1;
  const ending = last && phase === 'normal' ? ' This triggers the end of the game.' : '';
  return `Take the ${puzzle.color} puzzle that pays ${counted(puzzle.points, 'point')} and the ${pieceName(puzzle.reward)}.${ending}`;
}

function explain(view: InlayView, move: InlayMove): string {
  switch (move.type) {
    case 'place':
      return explainPlacements(view, [move]);
    case 'master':
      return explainPlacements(view, move.placements);
    case 'takePuzzle':
      return explainTake(
        view,
        faceUpPuzzles(view).find(({ id }) => id === move.puzzle)!,
      );
    case 'takePiece':
      return `Take the ${pieceName(move.piece)}, to have one more piece to work with.`;
    case 'exchangePiece': {
      const gain =
        levelOf(move.take) > levelOf(move.give)
          ? 'fills more cells with one action'
          : 'fits the puzzles better';
      return `Exchange the ${pieceName(move.give)} for the ${pieceName(move.take)}, which ${gain}.`;
    }
    case 'chooseReward':
      return `Add the ${pieceName(move.piece)} to your supply as the reward.`;
    case 'endFinishingTouches':
      return 'End your finishing touches: no further piece would pay for itself.';
    default:
      return 'Pass: no action would gain you anything now.';
  }
}

/** The `hard` bot's move for the view's seat, which must be the one asked, and what it achieves. */
export function inlayHint(view: InlayView): InlayHint {
  const move = chooseInlayMove(view, { level: 'hard' });
  return { move, text: explain(view, move) };
}
