import { inlay } from '../inlay.js';
import type { InlayMove } from '../rules/moves.js';
import { activeSeats } from '../rules/relay.js';
import type { InlayState } from '../rules/view.js';
import { isOnTurn, QUICK, STEADY, type ViewSearch } from './view-search.js';
import { expectedLastRound, lastRoundGiven, turnsLeft } from './last-round.js';

/** By how many points one way to play beats another. */
export interface Gap {
  readonly mean: number;
  /** Of the mean. */
  readonly variance: number;
}

const BATCH = 8;
const MOST_GUESSES = 24;
/** More guesses are made while the gap is within this many standard errors of `LEAST_NOISE`. */
const DOUBT = 3;
/** No number of guesses removes the evaluation's own error, so a gap below this is never trusted. */
export const LEAST_NOISE = 0.5;
/** Spreads the guesses evenly between the two rounds that may be the last. */
const GOLDEN = 0.618;

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Makes the moves in a guessed game, and plays on until the seat's next turn. */
function answered(viewSearch: ViewSearch, guess: InlayState, moves: readonly InlayMove[]): InlayState {
  const { seat, turn } = viewSearch.view;
  const begun = moves.reduce((state, move) => inlay.apply(state, move, seat).state, guess);
  const ended = viewSearch.playOn(begun, STEADY, (state) => (isOnTurn(state, seat, turn) ? seat : undefined));
  return viewSearch.playOn(ended, QUICK, ({ table }) => {
    const asked = activeSeats(table);
    const isDone = turnsLeft(table, seat, Math.ceil(expectedLastRound(table))) === 0;
    return isDone || asked.includes(seat) ? undefined : asked[0];
  });
}

function gapIn(viewSearch: ViewSearch, number: number, ways: readonly (readonly InlayMove[])[]): number {
  const { seat, players, solo } = viewSearch.view;
  const guess = viewSearch.guess(number);
  const supposed = Math.floor(expectedLastRound(viewSearch.view) + ((0.5 + number * GOLDEN) % 1));
  const ends = ways.map((moves) => answered(viewSearch, guess, moves));
  const lastRounds = ends.map(({ table }) => lastRoundGiven(table, supposed));
  // A longer game pays the rivals too, so where the ways differ in that, their points count against the seat's.
  const differsInLength = lastRounds[0] !== lastRounds[1];
  const [first, second] = ends.map((state, way) => {
    const prospectsOf = (each: number): number => viewSearch.prospects(state.table, each, lastRounds[way]!);
    if (!differsInLength) return prospectsOf(seat) - (state.table.solo?.opponentScore ?? 0);
    if (solo) return prospectsOf(seat) - viewSearch.opponentProspects(state);
    return prospectsOf(seat) - meanOf(players.flatMap((_, each) => (each === seat ? [] : prospectsOf(each))));
  });
  return first! - second!;
}

/** Tries two ways to go on from the search's view, each against the same guessed decks. */
export function compare(
  viewSearch: ViewSearch,
  better: readonly InlayMove[],
  played: readonly InlayMove[],
): Gap {
  if (JSON.stringify(better) === JSON.stringify(played)) return { mean: 0, variance: 0 };
  const gaps: number[] = [];
  for (;;) {
    for (let made = 0; made < BATCH; made++) gaps.push(gapIn(viewSearch, gaps.length, [better, played]));
    const mean = meanOf(gaps);
    const variance = meanOf(gaps.map((gap) => (gap - mean) ** 2)) / (gaps.length - 1);
    const isClear = mean <= 0 || Math.abs(mean - LEAST_NOISE) >= DOUBT * Math.sqrt(variance);
    if (isClear || gaps.length >= MOST_GUESSES) return { mean, variance };
  }
}
