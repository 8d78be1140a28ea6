import type { InlayMove } from '../rules/moves.js';
import { meanOf, type Evaluator, type Playout } from './evaluator.js';

type Way = readonly InlayMove[];

/** By how many points of lead one way to play beats the one played. */
export interface Gap {
  readonly mean: number;
  /** Of the mean. */
  readonly variance: number;
  /** Of the two ways, deal by deal. */
  readonly playouts: { readonly other: readonly Playout[]; readonly played: readonly Playout[] };
}

/** How many ways are left after each heat of the race. */
const HEATS = [3, 2, 1];
const DEALS_A_HEAT = 4;
const BATCH = 8;
const MOST_DEALS = 24;
/** More deals are tried while the gap is within this many standard errors of the one that matters. */
const DOUBT = 3;

function isSame(a: Way, b: Way): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The way that does best, when all are tried on the same decks and the worst are dropped. */
export function bestOf(evaluator: Evaluator, ways: readonly Way[]): Way {
  const distinct = ways.filter((way, at) => ways.findIndex((other) => isSame(way, other)) === at);
  let field = distinct.map((way) => ({ way, total: 0 }));
  // The winner was partly lucky with its decks, so `createComparison` uses others.
  let deal = MOST_DEALS;
  for (const left of HEATS) {
    if (field.length === 1) break;
    for (const end = deal + DEALS_A_HEAT; deal < end; deal++) {
      for (const each of field) each.total += evaluator.playOut(each.way, deal).lead;
    }
    field = field.sort((a, b) => b.total - a.total).slice(0, left);
  }
  return field[0]!.way;
}

/** Sets other ways against the one played, until it is clear on which side of `threshold` their gap lies. */
export function createComparison(evaluator: Evaluator, played: Way): (other: Way, threshold: number) => Gap {
  const known = new Map<string, Playout>();
  const playoutsOf = (way: Way, deals: number): Playout[] =>
    Array.from({ length: deals }, (_, deal) => {
      const key = JSON.stringify([way, deal]);
      if (!known.has(key)) known.set(key, evaluator.playOut(way, deal));
      return known.get(key)!;
    });
  return (other, threshold) => {
    if (isSame(other, played)) return { mean: 0, variance: 0, playouts: { other: [], played: [] } };
    for (let deals = BATCH; ; deals += BATCH) {
      const playouts = { other: playoutsOf(other, deals), played: playoutsOf(played, deals) };
      const gaps = playouts.other.map(({ lead }, deal) => lead - playouts.played[deal]!.lead);
      const mean = meanOf(gaps);
      const variance = meanOf(gaps.map((gap) => (gap - mean) ** 2)) / (deals - 1);
      const isClear = mean * threshold <= 0 || Math.abs(mean - threshold) >= DOUBT * Math.sqrt(variance);
      if (isClear || deals >= MOST_DEALS) return { mean, variance, playouts };
    }
  };
}
