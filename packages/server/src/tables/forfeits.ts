// How a game ends when people have given up their seats.
import { sideOf, sidesOf, teamsOf, type Forfeit, type Outcome } from '@turnsmith/core';
import type { Seat } from './ledger.js';

type Seats = readonly (Seat | null)[];

function forfeitsOf(seats: Seats): Forfeit[] {
  return seats.flatMap((who, seat) => (who?.away ? [{ seat, cause: who.away }] : []));
}

/** The sides of the highest scores among `seats`, or all of them if the game keeps no score. */
function leadersAmong(seats: readonly number[], outcome: Outcome): number[] {
  const scoreOf = (seat: number): number => outcome.scores[seat] ?? 0;
  const best = Math.max(...seats.map(scoreOf));
  const leading = seats
    .filter((seat) => scoreOf(seat) === best)
    .flatMap((seat) => sideOf(seat, teamsOf(outcome)));
  return seats.filter((seat) => leading.includes(seat));
}

/** Whoever stayed wins without a partner who did not, and the two are then no team. */
function withWinners(outcome: Outcome, winners: readonly number[], seats: Seats): Outcome {
  const result = { ...outcome, winners, forfeits: forfeitsOf(seats) };
  return teamsOf(outcome) && !teamsOf(result) ? { ...result, teams: undefined } : result;
}

/** The result of a game that was played out, if any seat is still given up. A win of those alone goes to the best of the others. */
export function resultWithForfeits(outcome: Outcome, seats: Seats): Outcome | undefined {
  const staying = [...seats.keys()].filter((seat) => !seats[seat]!.away);
  if (staying.length === seats.length) return undefined;
  const winners = outcome.winners.filter((seat) => staying.includes(seat));
  const hasLostItsWinners = winners.length === 0 && outcome.winners.length > 0;
  return withWinners(outcome, hasLostItsWinners ? leadersAmong(staying, outcome) : winners, seats);
}

/**
 * The result, if resignations end the game where it stands: when one side is left, or no person. Of two teams, one
 * resigns with any of its people.
 */
export function resultOfResigning(standing: Outcome, seats: Seats): Outcome | undefined {
  const hasResigned = (seat: number): boolean => seats[seat]!.away === 'resigned';
  const sides = sidesOf([...seats.keys()], teamsOf(standing));
  const left = sides.filter(
    (side) => !(sides.length <= 2 ? side.some(hasResigned) : side.every(hasResigned)),
  );
  const hasPerson = seats.some((who, seat) => who!.bot === undefined && !hasResigned(seat));
  if (left.length > 1 && hasPerson) return undefined;
  const isConceded = sides.length === 2 && left.length === 1;
  // The one rival to whom the game is conceded wins it, even while away.
  const counted = seats.map((who, seat) =>
    isConceded && left[0]!.includes(seat) ? { ...who!, away: undefined } : who,
  );
  const staying = left.flat().filter((seat) => !counted[seat]!.away);
  return withWinners(standing, leadersAmong(staying, standing), counted);
}
