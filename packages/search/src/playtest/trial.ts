import { createRandom, sidesOf, type GameRecord, type Outcome } from '@turnsmith/core';
import { estimateOf } from './statistics.js';

/** What a whole playtest is asked to do. */
export interface Plan {
  readonly games: number;
  readonly seed: number;
  /** Of the strong bot. */
  readonly iterations: number;
  /** A game that is not over after so many moves has stalled. */
  readonly maxMoves: number;
}

/**
 * One game to play: a strong bot in one seat and the rest of its team, and its `rivals` in the others. Where there
 * are no others, the rival plays in its place.
 */
export interface Trial extends Omit<Plan, 'games'> {
  readonly rivals: 'strong' | 'weak' | 'random';
  /** Counts the games against these rivals from 0, and moves the strong bot round the table. */
  readonly number: number;
}

/** Why a game did not end. */
export interface Failure {
  readonly kind: 'threw' | 'stalled' | 'illegal' | 'hung';
  readonly message: string;
  /** Up to the last move that went well. Absent if the game could not be set up. */
  readonly record?: GameRecord;
}

/** How often a kind of move was one of several on offer, was chosen, and would have been by blind choice. */
export type KindCounts = Map<string, { offered: number; chosen: number; blindly: number }>;

/** The seats of a team, or one seat that plays for itself. */
export type Side = readonly number[];

export interface FinishedGame {
  /** It has `teams` only if they are sound. */
  readonly outcome: Outcome;
  readonly seats: number;
  readonly moves: number;
  readonly turns: number;
  readonly kinds: KindCounts;
}

export interface TrialResult {
  readonly trial: Trial;
  readonly finished?: FinishedGame;
  readonly failure?: Failure;
  /** The first error in a bot's lookahead. A random move was played for it. */
  readonly searchError?: string;
}

/** What a game has come to, told as it goes, so that even one that hangs leaves a record. */
export type Progress =
  | { readonly started: GameRecord }
  | { readonly move: unknown; readonly seat: number; readonly wasOneOfSeveral: boolean };

export function weakIterations(strong: number): number {
  return Math.ceil(strong / 10);
}

/** The games between equals, and half as many for each test of skill. The same number has the same seed in all. */
export function trialsOf({ games, seed, ...limits }: Plan): Trial[] {
  const first = createRandom(seed).int(2 ** 31);
  const against = (rivals: Trial['rivals'], length: number): Trial[] =>
    Array.from({ length }, (_, number) => ({ ...limits, rivals, number, seed: first + number }));
  const half = Math.ceil(games / 2);
  return [...against('strong', games), ...against('weak', half), ...against('random', half)];
}

/** Who plays against whom: the teams, and each other seat alone. */
export function sidesIn({ outcome, seats }: FinishedGame): Side[] {
  return sidesOf([...Array(seats).keys()], outcome.teams);
}

export function countWinningSides({ outcome: { winners, teams } }: FinishedGame): number {
  return sidesOf(winners, teams).length;
}

/** 1 for a win, alone or with the seat's team, and a part of it for one that is shared with other sides. */
export function winOf(game: FinishedGame, seat: number): number {
  return game.outcome.winners.includes(seat) ? 1 / countWinningSides(game) : 0;
}

/** The mean of its seats' scores, so that a score which all of them hold counts once. */
export function scoreOf({ outcome: { scores } }: FinishedGame, side: Side): number {
  return estimateOf(side.map((seat) => scores[seat] ?? 0)).mean;
}

/** Of each side, the best first. */
export function rankedScoresOf(game: FinishedGame): number[] {
  return sidesIn(game)
    .map((side) => scoreOf(game, side))
    .sort((a, b) => b - a);
}

/** The best side's score less the second best's. */
export function marginOf(game: FinishedGame): number {
  const [best = 0, second = best] = rankedScoresOf(game);
  return best - second;
}

/** The sides, if there are teams and every game has the same. Where partners change, only seats can be compared. */
export function fixedTeamsOf(games: readonly FinishedGame[]): Side[] | undefined {
  const lineUps = games.map((game) => sidesIn(game).map((side) => side.toSorted((a, b) => a - b)));
  const isFixed = new Set(lineUps.map((sides) => JSON.stringify(sides))).size === 1;
  return isFixed && lineUps[0]!.some((side) => side.length > 1) ? lineUps[0] : undefined;
}

/** The finished games against some rivals, by their number. */
export function gamesAgainst(
  results: readonly TrialResult[],
  rivals: Trial['rivals'],
): Map<number, FinishedGame> {
  return new Map(
    results.flatMap(({ trial, finished }) =>
      finished && trial.rivals === rivals ? [[trial.number, finished]] : [],
    ),
  );
}
