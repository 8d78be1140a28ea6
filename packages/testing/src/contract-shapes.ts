import { findWaitingFault, teamsOf, type GameRequest, type Outcome } from '@turnsmith/core';
import { findDifference, show } from './difference.js';

// Types rule these out, but a game in plain JavaScript has none. Each returns what is wrong, or `null`.

function requestFault({ kind, seat, turn }: GameRequest): string | null {
  if (kind !== 'action' && kind !== 'reward') return 'A request needs the kind "action" or "reward".';
  if (!Number.isInteger(seat) || seat < 0) return 'A request needs a seat, counted from 0.';
  return Number.isInteger(turn) ? null : 'A request needs a turn, a whole number.';
}

export function requestsFault(requests: readonly GameRequest[], first: GameRequest | null): string | null {
  const fault = requests.map(requestFault).find((found) => found !== null) ?? findWaitingFault(requests);
  if (fault) return fault;
  if (new Set(requests.map(({ seat }) => seat)).size < requests.length)
    return 'requests asks one seat twice.';
  return (
    findDifference(requests[0], first || undefined, 'request') && 'request must be the first of requests.'
  );
}

export function transitionFault(transition: unknown): string | null {
  const { state, events = [] } = (transition ?? {}) as Record<string, unknown>;
  return state !== undefined && Array.isArray(events)
    ? null
    : 'apply must return { state, events?, revealed?, final? }.';
}

export function outcomeFault({ scores, winners }: Outcome, seatsAsked: number): string | null {
  if (!Array.isArray(scores) || !Array.isArray(winners)) return 'outcome must return { scores, winners }.';
  if (scores.length === 0) return null;
  if (scores.length < seatsAsked) return `outcome has ${scores.length} scores for ${seatsAsked} seats.`;
  return winners.every((seat: number) => seat in scores) ? null : 'outcome names a winner that has no score.';
}

/** Whether `teams` is meant as lists of seats. Anything else may be a member of the game's own. */
export function listsSeats({ teams }: Outcome): boolean {
  const isNumbers = (team: unknown): boolean =>
    Array.isArray(team) && team.every((seat) => typeof seat === 'number');
  return Array.isArray(teams) && teams.every(isNumbers);
}

export function teamsFault(outcome: Outcome): string | null {
  const { winners, teams = [] } = outcome;
  if (!listsSeats(outcome) || teams.length === 0 || teamsOf(outcome)) return null;
  const split = teams.find((team) => new Set(team.map((seat) => winners.includes(seat))).size > 1);
  if (split && teamsOf({ ...outcome, winners: [] }))
    return `outcome's winners ${show(winners)} split the team ${show(split)}, which must win or lose together.`;
  return `outcome has the teams ${show(teams)}. Each needs a seat or more, counted from 0 and with a score, and no seat may be named twice.`;
}
