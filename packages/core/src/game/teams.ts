import { english } from '../words/english.js';
import { phrase, type PhraseValue, type Translate } from '../words/phrase.js';
import { nameOfSeat } from '../words/seat-names.js';
import { forfeitsOf } from './forfeits.js';
import type { Outcome } from './game.js';

type Teams = NonNullable<Outcome['teams']>;

/**
 * The outcome's `teams`, if they are sound: lists of its seats, with no seat twice, that its winners do not split.
 * Any other member of that name is the game's own, and means nothing to Turnsmith.
 */
export function teamsOf({ scores, winners, teams }: Outcome): Teams | undefined {
  if (!Array.isArray(teams) || teams.length === 0) return undefined;
  const seats = teams.flat();
  const isSeat = (seat: number): boolean =>
    Number.isInteger(seat) && seat >= 0 && seat < (scores.length || Infinity);
  const isTeam = (team: readonly number[]): boolean =>
    Array.isArray(team) &&
    team.length > 0 &&
    team.every((seat: number) => isSeat(seat) && winners.includes(seat) === winners.includes(team[0]));
  return teams.every(isTeam) && new Set(seats).size === seats.length ? teams : undefined;
}

/** The team of `seat`, or that seat alone. */
export function sideOf(seat: number, teams: Teams | undefined): readonly number[] {
  return teams?.find((team) => team.includes(seat)) ?? [seat];
}

/** The sides that `seats` are on, each once. */
export function sidesOf(seats: readonly number[], teams: Teams | undefined): (readonly number[])[] {
  return [...new Set(seats.map((seat) => sideOf(seat, teams)))];
}

/** What a record keeps of an outcome. It shares no list with it. */
export function resultOf(outcome: Outcome): Outcome {
  const teams = teamsOf(outcome)?.map((team) => [...team]);
  const forfeits = forfeitsOf(outcome)?.map(({ seat, cause }) => ({ seat, cause }));
  const [scores, winners] = [[...outcome.scores], [...outcome.winners]];
  return { scores, winners, ...(teams && { teams }), ...(forfeits && { forfeits }) };
}

/**
 * Who won, with no full stop, or `null` if no one has.
 * @example
 * describeWinners(outcome, (seat) => names[seat]); // Ann won, or: Ann and Cy won as a team
 */
export function describeWinners(
  outcome: Outcome,
  nameOf: (seat: number) => string | undefined,
  t: Translate = english,
): string | null {
  const namesOf = (seats: readonly number[]): string[] =>
    seats.map((seat) => nameOf(seat) ?? nameOfSeat(t, seat, null));
  const { winners } = outcome;
  const [first, ...others] = sidesOf(winners, teamsOf(outcome));
  if (!first) return null;
  if (winners.length === 1) return t('{name} won', { name: namesOf(winners)[0]! });
  if (winners.length === 1 + others.length) return t('{names} won', { names: namesOf(winners) });
  if (others.length === 0) return t('{names} won as a team', { names: namesOf(first) });
  const rest = others
    .map((side): PhraseValue => namesOf(side))
    .reduce((some, more) => phrase('{some}, and with {more}', { some, more }));
  return t('{names} shared the win with {others}', { names: namesOf(first), others: rest });
}
