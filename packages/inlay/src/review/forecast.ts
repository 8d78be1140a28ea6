import type { RecipeBook } from '../bots/recipes.js';
import type { InlayMove } from '../rules/moves.js';
import type { InlayView } from '../rules/view.js';
import { ViewSearch } from './view-search.js';
import { meanOf } from './evaluator.js';
import { ExpertEvaluator, suitsExpert, type Knowledge } from './expert-evaluator.js';
import { expectedLastRound, turnsLeft } from './last-round.js';

const OPPONENT_GUESSES = 4;
/** What each of an `Outlook`'s `signs` adds to its `prospects`. `tuning/review-fit.ts` finds the values. */
const CORRECTIONS = { solo: [1.57, -1.92, -0.349, -1.36, 0], rivals: [2.29, -12.2, 0.417, 0.0405, 1] };

/** What the search sees for a seat, and the measures by which that is known to err. All are 0 at the end. */
export interface Outlook {
  readonly prospects: number;
  readonly signs: readonly number[];
}

export function outlooksOf(table: InlayView, book: RecipeBook): Outlook[] {
  const viewSearch = new ViewSearch(table, book);
  const lastRound = expectedLastRound(table);
  const [early, lateShare] = [Math.floor(lastRound), lastRound % 1];
  const blend = (given: (round: number) => number): number =>
    lateShare === 0 ? given(early) : (1 - lateShare) * given(early) + lateShare * given(early + 1);
  // The search takes off what the solo opponent scores next, unless every column is locked.
  const own = {
    ...table,
    solo: table.solo && { ...table.solo, locks: table.solo.locks.map(() => Infinity) },
  };
  const all = table.players.map((_, seat) => blend((round) => viewSearch.prospects(own, seat, round)));
  const { richness } = viewSearch;

  return all.map((prospects, seat) => {
    const turns = blend((round) => turnsLeft(table, seat, round));
    const open = turns / (turns + 2);
    const toCome = prospects - table.players[seat]!.score;
    const lead = prospects - meanOf(all);
    const untriggered = table.phase === 'normal' ? richness : 0;
    // Whoever has gained a lead in few rounds is likely to play better in those to come.
    const form = (lead * turns) / (table.round + 2);
    return { prospects, signs: [turns * richness, open * richness, open * toCome, untriggered, form] };
  });
}

function expectedScores(table: InlayView, book: RecipeBook): number[] {
  const corrections = table.solo ? CORRECTIONS.solo : CORRECTIONS.rivals;
  return outlooksOf(table, book).map(({ prospects, signs }) =>
    signs.reduce((sum, sign, index) => sum + sign * corrections[index]!, prospects),
  );
}

function expectedOpponentScore(table: InlayView, book: RecipeBook): number {
  const viewSearch = new ViewSearch(table, book);
  return meanOf(
    Array.from({ length: OPPONENT_GUESSES }, (_, number) =>
      viewSearch.opponentProspects(viewSearch.guess(number)),
    ),
  );
}

/**
 * Each seat's expected final score and then the solo opponent's, from a table between two turns. The fitted forecast
 * says how high they are. How far apart is found as a turn is judged, and supposes the best turn next, so that the
 * lead falls by what a mistake loses.
 */
export function forecastScores(
  table: InlayView,
  bestTurn: readonly InlayMove[],
  knowledge: Knowledge,
): number[] {
  const { book } = knowledge;
  const scores = [
    ...expectedScores(table, book),
    ...(table.solo ? [expectedOpponentScore(table, book)] : []),
  ];
  if (!suitsExpert(table)) return scores;
  const own = new ExpertEvaluator(table, knowledge).leads(bestTurn);
  const leads = table.solo ? [own[0]!, -own[0]!] : own;
  return leads.map((lead) => meanOf(scores) + ((lead - meanOf(leads)) * (leads.length - 1)) / leads.length);
}
