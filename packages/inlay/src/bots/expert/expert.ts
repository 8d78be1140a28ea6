import { createRandom } from '@turnsmith/core';
import type { InlayMove } from '../../rules/moves.js';
import { markerOf, rowOf } from '../../rules/relay.js';
import { copyView, type InlayView } from '../../rules/view.js';
import { decide, firstMoveOf } from '../decide.js';
import { profileOf } from '../levels.js';
import { mix, type RecipeBook } from '../recipes.js';
import { turnsToCome } from '../situation.js';
import { WEIGHTS } from '../weights.js';
import { createGuesses, looksUsual } from './guesses.js';
import { PlanComparison, type ExpertEffort } from './plan-comparison.js';
import { blindMovesIn } from './continuations.js';
import { SearchContext } from './search-context.js';

export const EXPERT: ExpertEffort = {
  width: 48,
  plans: 10,
  margin: 1.2,
  glances: 8,
  work: 80_000,
  turns: 2,
  ownWidth: 12,
  rivalWidth: 3,
  trust: 0.5,
  fallback: profileOf('expert'),
};

/**
 * Once the end is triggered, playing on reaches the final scores, which are worth more than any impression. A narrow
 * beam would have rivals take cards that they cannot fill.
 */
const ENDGAME: Partial<ExpertEffort> = { turns: 3, trust: 0.25, margin: 1.5, rivalWidth: 8 };

/** The network has seen few longer games, and `hard` knows how to bring one to an end. */
export const LAST_ROUND = 15;

/** A Relay table as an ordinary one, with the seat's own side for its rows. */
function withoutRelay(view: InlayView): InlayView {
  const side = markerOf(view, view.seat);
  if (!side) return view;
  const table = copyView(view, view.seat);
  delete table.relay;
  table.rows = { white: rowOf(view, 'white', side), black: rowOf(view, 'black', side) };
  if (view.phase !== 'normal') table.phase = turnsToCome(view, WEIGHTS) > 0 ? 'endTriggered' : 'finalRound';
  return table;
}

function needsNetwork(view: InlayView): boolean {
  const acting =
    view.seat === view.activeSeat && view.actionsLeft > 0 && !view.reward && view.phase !== 'finished';
  return acting && view.round <= LAST_ROUND && looksUsual(view);
}

/** The expert's move. It depends on the view, the weights, the seed and the effort alone. */
export function decideAsExpert(
  view: InlayView,
  weights: Float32Array,
  seed: number,
  book: RecipeBook,
  effort: ExpertEffort = EXPERT,
): InlayMove {
  if (!needsNetwork(view)) return decide(view, effort.fallback, seed, book);
  const table = withoutRelay(view);
  const context = new SearchContext(weights, view.reserve, book);
  const guesses = createGuesses(view, createRandom(mix(seed, view.turn)));
  const blindMoves = markerOf(view, view.seat) === 'right' ? [] : blindMovesIn(table);
  const line = new PlanComparison(
    table,
    context,
    guesses,
    table.phase === 'normal' ? effort : { ...effort, ...ENDGAME },
  ).bestLine(blindMoves);
  return firstMoveOf(line, context.evaluation, book);
}
