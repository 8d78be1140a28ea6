import { createRandom, type GameRecord, type Outcome } from '@turnsmith/core';

/** What a whole playtest is asked to do. */
export interface Plan {
  readonly games: number;
  readonly seed: number;
  /** Of the strong bot. */
  readonly iterations: number;
  /** A game that is not over after so many moves has stalled. */
  readonly maxMoves: number;
}

/** One game to play: a strong bot in one seat, and its `rivals` in the others. Alone, the rival plays in its place. */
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

export interface FinishedGame {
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

/** 1 for a win, a part of it for a shared one. */
export function winOf({ outcome: { winners } }: FinishedGame, seat: number): number {
  return winners.includes(seat) ? 1 / winners.length : 0;
}

/** The best score less the second best. */
export function marginOf({ outcome: { scores } }: FinishedGame): number {
  const [best = 0, second = best] = scores.toSorted((a, b) => b - a);
  return best - second;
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
