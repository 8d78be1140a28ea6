import { sideOf, type Outcome } from '@turnsmith/core';
import type { AnyView } from './state/state.js';

type Score = (table: AnyView, seat: number) => number;

export interface Scoring {
  readonly score?: Score;
  readonly tieBreaks?: readonly Score[];
  readonly teams?: Outcome['teams'];
}

/** A team is compared by the mean of its seats. */
function bestSeats(table: AnyView, scores: readonly Score[], teams: Outcome['teams']): readonly number[] {
  let best = table.seats.filter((seat) => !table.out.includes(seat));
  for (const score of scores) {
    const sides = best.map((seat) => sideOf(seat, teams));
    const means = sides.map((side) => side.reduce((sum, seat) => sum + score(table, seat), 0) / side.length);
    best = best.filter((_seat, index) => means[index] === Math.max(...means));
  }
  return best;
}

/** It reads only the onlooker's view, so a score that is shown in the middle of a game tells no secret. */
export function outcomeOf(table: AnyView, { score, tieBreaks = [], teams: allTeams }: Scoring): Outcome {
  const { seats, flow } = table;
  const teams = allTeams
    ?.map((team) => team.filter((seat) => seat < seats.length))
    .filter((team) => team.length > 0);
  const named =
    flow.step >= 0
      ? []
      : (table.winners ?? bestSeats(table, score ? [score, ...tieBreaks] : tieBreaks, teams));
  const winners = teams
    ? seats.filter((seat) => sideOf(seat, teams).some((member) => named.includes(member)))
    : named;
  // Adding 0 turns -0, which JSON would change, into 0.
  const scores = seats.map((seat) => (score ? score(table, seat) + 0 : Number(winners.includes(seat))));
  return teams ? { scores, winners, teams } : { scores, winners };
}
