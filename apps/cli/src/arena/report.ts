import { counted, printable, type PlayerFault } from '@turnsmith/core';
import {
  percent,
  ratioInterval,
  shareInterval,
  sum,
  withInterval,
  type Interval,
} from '@turnsmith/search/playtest';
import { aligned } from '../terminal/text.js';
import { MAX_ROUNDS, type ArenaSettings, type MatchResult } from './tournament.js';
import type { BotStats } from './guarded-bot.js';

interface BotReport {
  readonly name: string;
  readonly wins: number;
  readonly winRate: number;
  readonly winRateInterval: Interval;
  readonly meanScore: number;
  readonly pointsPerRound: number;
  readonly pointsPerRoundInterval: Interval | null;
  readonly illegalMoves: number;
  readonly errors: number;
  readonly timeouts: number;
  readonly firstFault: string | null;
}

/** What `--json` prints. */
export interface Report {
  readonly games: number;
  readonly seed: number;
  readonly meanRounds: number;
  readonly unfinishedGames: number;
  readonly bots: readonly BotReport[];
  /** For each bot, by the action. It stands apart as the one thing that differs between runs. */
  readonly thinkMs: readonly { readonly mean: number; readonly max: number }[];
}

function reportBot(name: string, games: readonly BotStats[], rounds: readonly number[]): BotReport {
  const scores = games.map(({ score }) => score);
  const wins = sum(games.map(({ win }) => win));
  const faults = games.flatMap((game) => game.faults);
  const count = (kind: PlayerFault['kind']): number => faults.filter((fault) => fault.kind === kind).length;
  return {
    name,
    wins,
    winRate: wins / games.length,
    winRateInterval: shareInterval(wins, games.length),
    meanScore: sum(scores) / games.length,
    pointsPerRound: sum(scores) / sum(rounds),
    pointsPerRoundInterval: ratioInterval(scores, rounds),
    illegalMoves: count('illegal'),
    errors: count('threw'),
    timeouts: count('timeout'),
    firstFault: faults[0]?.message ?? null,
  };
}

export function reportOf({ entrants, seed }: ArenaSettings, results: readonly MatchResult[]): Report {
  const rounds = results.map((result) => result.rounds);
  const byBot = entrants.map((_, bot) => results.map(({ bots }) => bots[bot]!));
  return {
    games: results.length,
    seed,
    meanRounds: sum(rounds) / results.length,
    unfinishedGames: results.filter(({ finished }) => !finished).length,
    bots: entrants.map(({ name }, bot) => reportBot(name, byBot[bot]!, rounds)),
    thinkMs: byBot.map((games) => ({
      mean: sum(games.map(({ totalMs }) => totalMs)) / Math.max(1, sum(games.map(({ actions }) => actions))),
      max: games.reduce((slowest, { slowestMs }) => Math.max(slowest, slowestMs), 0),
    })),
  };
}

function faultLines({ name, illegalMoves, errors, timeouts, firstFault }: BotReport): string[] {
  if (firstFault === null) return [];
  const counts = `illegal moves: ${illegalMoves}, errors: ${errors}, timeouts: ${timeouts}`;
  return [
    printable(`Moves were played for ${name} (${counts}).`),
    printable(`  The first time: ${firstFault}`),
  ];
}

export function reportLines({ games, seed, meanRounds, unfinishedGames, bots, thinkMs }: Report): string[] {
  const rows = bots.map((bot, index) => [
    printable(bot.name),
    String(Number(bot.wins.toFixed(1))),
    withInterval(bot.winRate, bot.winRateInterval, percent),
    withInterval(bot.pointsPerRound, bot.pointsPerRoundInterval, (points) => points.toFixed(2)),
    `${thinkMs[index]!.mean.toFixed(1)} ms`,
    `${Math.round(thinkMs[index]!.max)} ms`,
  ]);
  return [
    ...aligned([['Bot', 'Wins', 'Win rate', 'Points a round', 'Think', 'Slowest'], ...rows]),
    '',
    `${counted(games, 'game')} from seed ${seed}, ${meanRounds.toFixed(1)} rounds on average. Ranges are 95% confidence intervals.`,
    ...(unfinishedGames > 0
      ? [`Stopped after ${MAX_ROUNDS} rounds, with no winner: ${unfinishedGames}.`]
      : []),
    ...bots.flatMap(faultLines),
  ];
}
