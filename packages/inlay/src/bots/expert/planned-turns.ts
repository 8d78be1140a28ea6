import { inlay } from '../../inlay.js';
import type { InlayMove } from '../../rules/moves.js';
import type { InlayState } from '../../rules/view.js';
import { actionsOf } from '../decide.js';
import { lineTo, type Position } from '../position.js';
import type { RecipeBook } from '../recipes.js';
import { kindOf } from '../stock.js';
import { plansAmong } from './continuations.js';
import type { SearchContext } from './search-context.js';
import { sidesOf } from './simulation.js';
import { TurnSearch } from './turn-search.js';

const WIDTH = 48;
const MARGIN = 2;

/** A line as moves, or nothing where the reserve runs out of a reward that it counted on. */
function movesOf(
  start: InlayState,
  line: readonly Position[],
  actions: InlayMove[],
): InlayMove[] | undefined {
  const { seat } = start.table;
  const moves: InlayMove[] = [];
  let state = start;
  const make = (move: InlayMove): void => {
    moves.push(move);
    state = inlay.apply(state, move).state;
  };
  for (const [at, action] of actions.entries()) {
    if (!inlay.verify(state.table, action).ok) return undefined;
    make(action);
    while (state.table.reward) {
      const { options } = state.table.reward;
      const { supply } = state.table.players[seat]!;
      const planned = options.find((piece) => line[at]!.supply.counts[kindOf(piece)]! > supply[piece]);
      make({ type: 'chooseReward', piece: planned ?? options[0]! });
    }
  }
  return moves;
}

/**
 * Ways to play the rest of a turn with the cards in sight, as the network ranks them: its `most` best plans, and its
 * best for each number of cards that a turn can bring the end nearer by.
 */
export function plannedTurns(
  state: InlayState,
  most: number,
  context: SearchContext,
  book: RecipeBook,
): InlayMove[][] {
  const search = new TurnSearch({ state, sides: sidesOf(state.table, context) }, context);
  const endings = search.endings(WIDTH);
  const chosen = new Set(plansAmong(endings, most, MARGIN).map(({ line }) => line.at(-1)!));
  const paces = new Set<number>();
  for (const ending of endings) {
    const pace = Math.max(0, ending.countdown);
    if (!paces.has(pace) && ending.value >= endings[0]!.value - MARGIN) chosen.add(ending);
    paces.add(pace);
  }
  return [...chosen].flatMap((ending) => {
    const line = lineTo(ending);
    const moves = movesOf(state, line, actionsOf(line, context.evaluation, book));
    return moves ? [moves] : [];
  });
}
