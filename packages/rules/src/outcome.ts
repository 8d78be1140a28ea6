import type { Outcome } from '@turnsmith/core';
import type { AnyView } from './state/state.js';

export interface Scoring {
  readonly score?: (table: AnyView, seat: number) => number;
  readonly teams?: Outcome['teams'];
}

function bestSeats(
  { seats, out }: AnyView,
  scores: readonly number[],
  sideOf: (seat: number) => readonly number[],
): number[] {
  const sideScoreOf = (seat: number): number =>
    sideOf(seat).reduce((sum, member) => sum + scores[member]!, 0) / sideOf(seat).length;
  const left = seats.filter((seat) => !out.includes(seat));
  const best = Math.max(...left.map(sideScoreOf));
  return left.filter((seat) => sideScoreOf(seat) === best);
}

/** It reads only the onlooker's view, so a score that is shown in the middle of a game tells no secret. */
export function outcomeOf(table: AnyView, { score, teams: allTeams }: Scoring): Outcome {
  const { seats, flow } = table;
  const teams = allTeams
    ?.map((team) => team.filter((seat) => seat < seats.length))
    .filter((team) => team.length > 0);
  const sideOf = (seat: number): readonly number[] => teams?.find((team) => team.includes(seat)) ?? [seat];
  // Adding 0 turns -0, which JSON would change, into 0.
  const scores = seats.map((seat) => (score ? score(table, seat) + 0 : 0));
  const named: readonly number[] = flow.step >= 0 ? [] : (table.winners ?? bestSeats(table, scores, sideOf));
  const winners = teams
    ? seats.filter((seat) => sideOf(seat).some((member) => named.includes(member)))
    : named;
  if (!score) for (const seat of winners) scores[seat] = 1;
  return teams ? { scores, winners, teams } : { scores, winners };
}
