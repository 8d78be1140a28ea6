import { english, phrase, type Phrase } from '@turnsmith/core';
import { sizeOf } from '../board/mask.js';
import { levelOf, piecePhrase } from '../board/pieces.js';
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
  /** The same, to be translated. */
  readonly phrase: Phrase;
}

function worth(puzzles: readonly Puzzle[], withReward: boolean): Phrase[] {
  const points = pointsOf(puzzles);
  const scored = phrase('{points, plural, one {# point} other {# points}}', { points });
  const reward = phrase('{count, plural, one {a new piece} other {new pieces}}', { count: puzzles.length });
  if (!withReward) return [scored];
  return points > 0 ? [scored, reward] : [reward];
}

function explainPlacements(view: InlayView, placements: readonly Placement[]): Phrase {
  const { puzzles } = activePlayer(view);
  const steps = placements.map(({ puzzle: id, piece }) => {
    const puzzle = puzzles[slotOf(puzzles, id)]!;
    return { puzzle, piece: piecePhrase(piece), left: sizeOf(puzzle.open) - levelOf(piece) };
  });
  const { puzzle, piece, left } = steps[0]!;
  if (view.phase === 'finishingTouches') {
    return phrase(
      'Spend a point on the {piece} {left, plural, =0 {to complete} other {to work on}} a puzzle worth {points, plural, one {# point} other {# points}}, which would otherwise count against you.',
      { piece, left, points: puzzle.points },
    );
  }
  const count = steps.length;
  const done = steps.filter((step) => step.left === 0).map((step) => step.puzzle);
  if (done.length === 0) {
    return count > 1
      ? phrase('Use Master to place {count} pieces in one action.', { count })
      : phrase('Place the {piece}, which leaves {left, plural, one {# cell} other {# cells}} to fill.', {
          piece,
          left,
        });
  }
  const prize = worth(
    done,
    Object.values(view.reserve).some((stock) => stock > 0),
  );
  return count > 1
    ? phrase(
        'Use Master to place {count} pieces in one action and complete {done, plural, one {# puzzle} other {# puzzles}}, for {prize}.',
        { count, done: done.length, prize },
      )
    : phrase('Place the {piece} and complete 1 puzzle, for {prize}.', { piece, prize });
}

function explainTake(view: InlayView, { color, points, reward }: Puzzle): Phrase {
  const { phase, solo, deckSizes } = view;
  const isLast = solo ? deckSizes.white + deckSizes.black === 1 : color === 'black' && deckSizes.black === 1;
  return phrase(
    'Take the {color, select, white {white} other {black}} puzzle that pays {points, plural, one {# point} other {# points}} and the {piece}.{ends, select, true { This triggers the end of the game.} other {}}',
    { color, points, piece: piecePhrase(reward), ends: isLast && phase === 'normal' },
  );
}

function explain(view: InlayView, move: InlayMove): Phrase {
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
      return phrase('Take the {piece}, to have one more piece to work with.', {
        piece: piecePhrase(move.piece),
      });
    case 'exchangePiece': {
      const pieces = { give: piecePhrase(move.give), take: piecePhrase(move.take) };
      return levelOf(move.take) > levelOf(move.give)
        ? phrase('Exchange the {give} for the {take}, which fills more cells with one action.', pieces)
        : phrase('Exchange the {give} for the {take}, which fits the puzzles better.', pieces);
    }
    case 'chooseReward':
      return phrase('Add the {piece} to your supply as the reward.', { piece: piecePhrase(move.piece) });
    case 'endFinishingTouches':
      return phrase('End your finishing touches: no further piece would pay for itself.');
    default:
      return phrase('Pass: no action would gain you anything now.');
  }
}

/** The `hard` bot's move for the view's seat, which must be the one asked, and what it achieves. */
export function inlayHint(view: InlayView): InlayHint {
  const move = chooseInlayMove(view, { level: 'hard' });
  const words = explain(view, move);
  return { move, text: english(words), phrase: words };
}
