import { inlay } from '../inlay.js';
import type { InlayMove } from '../rules/moves.js';
import { activeSeats } from '../rules/relay.js';
import { faceUpPuzzles, type InlayState } from '../rules/view.js';
import { leadIn, type Evaluator, type Playout } from './evaluator.js';
import { expectedLastRound, lastRoundGiven } from './last-round.js';
import { BRIEF, isOnTurn, QUICK, STEADY, type ViewSearch } from './view-search.js';

/** Spreads the guesses evenly between the two rounds that may be the last. */
const GOLDEN = 0.618;

/** Plays on with `hard`'s search, which suits any deck, Relay and the finishing touches. */
export class HardEvaluator implements Evaluator {
  readonly #search: ViewSearch;

  constructor(search: ViewSearch) {
    this.#search = search;
  }

  plans(): InlayMove[][] {
    return [];
  }

  playOut(moves: readonly InlayMove[], deal: number): Playout {
    const search = this.#search;
    const { seat, turn } = search.view;
    const begun = moves.reduce((state, move) => inlay.apply(state, move, seat).state, search.guess(deal));
    const ended = search.playOn(begun, STEADY, (state) => (isOnTurn(state, seat, turn) ? seat : undefined));
    const answered = search.playOn(ended, QUICK, ({ table }) => {
      const asked = activeSeats(table);
      return table.phase !== 'normal' || asked.includes(seat) ? undefined : asked[0];
    });
    const onOffer = faceUpPuzzles(answered.table);
    if (answered.table.phase === 'normal') {
      return { lead: this.#expectedLead(answered, deal), lastRound: Infinity, unfinished: [], onOffer };
    }
    const { players, solo, round } = search.playOn(
      answered,
      BRIEF,
      ({ table }) => activeSeats(table)[0],
    ).table;
    const scores = [...players.map(({ score }) => score), ...(solo ? [solo.opponentScore] : [])];
    return { lead: leadIn(scores, seat), lastRound: round, unfinished: players[seat]!.puzzles, onOffer };
  }

  #expectedLead(state: InlayState, deal: number): number {
    const search = this.#search;
    const { seat, players, solo } = search.view;
    const supposed = Math.floor(expectedLastRound(search.view) + ((0.5 + deal * GOLDEN) % 1));
    const lastRound = lastRoundGiven(state.table, supposed);
    const scores = players.map((_, each) =>
      search.prospects(state.table, each, lastRound, each === seat ? STEADY : QUICK),
    );
    return leadIn(solo ? [...scores, search.opponentProspects(state)] : scores, seat);
  }
}
