import { sideOf } from '@turnsmith/core';
import {
  estimateOf,
  isSignificant,
  pairedDeviation,
  cautiousInterval,
  shareInterval,
  sum,
} from './statistics.js';
import type { Deviation, Estimate, Interval } from './statistics.js';
import { countWinningSides, fixedTeamsOf, gamesAgainst, marginOf, scoreOf, sidesIn } from './trial.js';
import { weakIterations, winOf } from './trial.js';
import type { Failure, FinishedGame, Plan, Side, Trial, TrialResult } from './trial.js';

export interface Rate {
  readonly games: number;
  /** A win that is shared with other sides is split. */
  readonly winRate: number;
  readonly winRateInterval: Interval;
}

export interface SeatReport extends Rate {
  readonly score: Estimate;
  /** Set if its wins differ from an even share by more than luck explains. */
  readonly edge: 'ahead' | 'behind' | null;
}

/** A team, or a seat that plays alone. A team's score is the mean of its seats'. */
export interface SideReport extends SeatReport {
  readonly seats: Side;
}

/** The strong bot among weaker ones. In a game of one side, the figures are those of the weaker one, alone. */
export interface SkillReport extends Rate {
  readonly rivals: 'weak' | 'random';
  /** The strong bot's score less its rivals' mean. */
  readonly lead: Estimate;
  /** Set if the strong bot does better or worse by more than luck explains. */
  readonly edge: 'ahead' | 'behind' | null;
}

export interface Spread extends Estimate {
  /** How many games had each value, lowest first. */
  readonly counts: readonly (readonly [value: number, games: number])[];
}

export interface KindReport {
  readonly kind: string;
  /** How often it was on offer beside another kind. */
  readonly offered: number;
  readonly chosen: number;
  readonly rateInterval: Interval;
  /** The share of its offers that a blind choice would take. */
  readonly blindRate: number;
  /** Set only if it was on offer too often for that to be luck. */
  readonly habit: 'never' | 'always' | null;
}

export interface FailureReport extends Omit<Failure, 'record'>, Pick<Trial, 'seed' | 'rivals'> {
  /** Where its record was saved. */
  readonly file?: string;
}

/** The figures of a playtest. All but `skill` and the failures are of the finished games between equal bots. */
export interface PlaytestReport extends Omit<Plan, 'maxMoves'> {
  readonly weakIterations: number;
  readonly finished: number;
  /** All games, with those that test skill. */
  readonly played: number;
  /** A seat wins when its team does. */
  readonly seats: readonly SeatReport[];
  /** Only if there are teams, and the same in every game. */
  readonly teams?: readonly SideReport[];
  /** A seat's win rate if none had an edge. */
  readonly evenShare: number;
  /** Games that no side won, or several. */
  readonly draws: number;
  /** In moves. */
  readonly length: Spread & { readonly turns: Estimate };
  /** The best side's score less the second best's. */
  readonly margin: Spread;
  readonly skill: readonly SkillReport[];
  readonly kinds: readonly KindReport[];
  readonly failures: readonly FailureReport[];
  readonly searchErrors: { readonly games: number; readonly first: string | null };
}

/** A blind choice passes over a kind that it should have taken so many times in under one playtest of a hundred. */
const TELLING_COUNT = 5;

function rateOf(wins: readonly number[]): Rate {
  const games = wins.length;
  if (games === 0) return { games, winRate: 0, winRateInterval: [0, 1] };
  return {
    games,
    winRate: sum(wins) / games,
    winRateInterval: shareInterval(Math.min(games, sum(wins)), games),
  };
}

function edgeOf(gains: readonly Deviation[], tests: number): SeatReport['edge'] {
  if (!isSignificant(gains, tests)) return null;
  return sum(gains.map(({ by }) => by)) > 0 ? 'ahead' : 'behind';
}

/** What each seat would win of a game if none had an edge. */
function evenShareOf(game: FinishedGame): number {
  return game.outcome.winners.length / (countWinningSides(game) || 1) / game.seats;
}

/** A win against an `even` share. By luck alone, any other would have been as likely among the winners. */
function gainOf(game: FinishedGame, seat: number, even = evenShareOf(game)): Deviation {
  return { by: winOf(game, seat) - even, variance: even / (countWinningSides(game) || 1) - even ** 2 };
}

/** How `side` fares as one of `count` that are compared. */
function figuresOf(
  games: readonly FinishedGame[],
  side: Side,
  count: number,
  evenOf: (game: FinishedGame) => number,
): SeatReport {
  const seat = side[0]!;
  const gains = games.map((game) => gainOf(game, seat, evenOf(game)));
  return {
    ...rateOf(games.map((game) => winOf(game, seat))),
    score: estimateOf(games.map((game) => scoreOf(game, side))),
    // Of two, one's edge is the other's lack of it: a single question.
    edge: edgeOf(gains, count === 2 ? 1 : count),
  };
}

function seatsOf(games: readonly FinishedGame[]): SeatReport[] {
  const length = games.reduce((most, { seats }) => Math.max(most, seats), 0);
  return Array.from({ length }, (_, seat) => {
    const own = games.filter(({ seats }) => seat < seats);
    return figuresOf(own, [seat], length, evenShareOf);
  });
}

function teamReportsOf(games: readonly FinishedGame[]): SideReport[] | undefined {
  return fixedTeamsOf(games)?.map((seats, _, { length }) => ({
    seats,
    ...figuresOf(games, seats, length, ({ outcome }) => (outcome.winners.length > 0 ? 1 / length : 0)),
  }));
}

/** Whom a report compares, which is its teams or else its seats, and the share that each would win with no edge. */
export function contestantsOf({ teams, seats, evenShare }: PlaytestReport): {
  readonly sides: readonly SideReport[];
  readonly evenShare: number;
} {
  if (teams) return { sides: teams, evenShare: estimateOf(teams.map(({ winRate }) => winRate)).mean };
  return { sides: seats.map((figures, seat) => ({ ...figures, seats: [seat] })), evenShare };
}

function skillOf(results: readonly TrialResult[], rivals: SkillReport['rivals']): SkillReport {
  const equals = gamesAgainst(results, 'strong');
  const games = [...gamesAgainst(results, rivals)].flatMap(([number, game]) => {
    const seat = number % game.seats;
    const win = winOf(game, seat);
    const own = sideOf(seat, game.outcome.teams);
    const others = sidesIn(game).filter((side) => !side.includes(seat));
    if (others.length > 0) {
      const theirs = estimateOf(others.map((side) => scoreOf(game, side))).mean;
      return { win, gain: gainOf(game, seat), lead: scoreOf(game, own) - theirs };
    }
    const strong = equals.get(number);
    if (!strong) return [];
    const lead = scoreOf(strong, own) - scoreOf(game, own);
    return { win, gain: pairedDeviation(winOf(strong, 0) - win || Math.sign(lead)), lead };
  });
  return {
    rivals,
    ...rateOf(games.map(({ win }) => win)),
    lead: estimateOf(games.map(({ lead }) => lead)),
    edge: edgeOf(
      games.map(({ gain }) => gain),
      1,
    ),
  };
}

function spreadOf(values: readonly number[]): Spread {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return { ...estimateOf(values), counts: [...counts].sort(([a], [b]) => a - b) };
}

function kindOf(kind: string, games: readonly FinishedGame[]): KindReport {
  const counts = games.flatMap(({ kinds }) => kinds.get(kind) ?? []);
  const [offers, choices] = [counts.map(({ offered }) => offered), counts.map(({ chosen }) => chosen)];
  const [offered, chosen, blindly] = [sum(offers), sum(choices), sum(counts.map((count) => count.blindly))];
  const isNever = chosen === 0 && blindly >= TELLING_COUNT;
  const isAlways = chosen === offered && offered - blindly >= TELLING_COUNT;
  // The choices within a game hang together, so the interval counts games.
  const [low, high] =
    (chosen % offered > 0 && cautiousInterval(choices, offers)) ||
    shareInterval((chosen / offered) * counts.length, counts.length);
  const rateInterval = [Math.max(0, low), Math.min(1, high)] as const;
  const habit = isNever ? 'never' : isAlways ? 'always' : null;
  return { kind, offered, chosen, rateInterval, blindRate: blindly / offered, habit };
}

export function reportOf(
  { games: planned, seed, iterations }: Plan,
  results: readonly TrialResult[],
  fileOf: (trial: Trial) => string | undefined,
): PlaytestReport {
  const games = [...gamesAgainst(results, 'strong').values()];
  const kinds = [...new Set(games.flatMap((game) => [...game.kinds.keys()]))].map((kind) =>
    kindOf(kind, games),
  );
  const searchErrors = results.flatMap(({ searchError }) => searchError ?? []);
  return {
    games: planned,
    seed,
    iterations,
    weakIterations: weakIterations(iterations),
    finished: games.length,
    played: results.length,
    seats: seatsOf(games),
    teams: teamReportsOf(games),
    evenShare: estimateOf(games.map(evenShareOf)).mean,
    draws: games.filter((game) => countWinningSides(game) !== 1).length,
    length: {
      ...spreadOf(games.map(({ moves }) => moves)),
      turns: estimateOf(games.map(({ turns }) => turns)),
    },
    margin: spreadOf(games.map(marginOf)),
    skill: [skillOf(results, 'weak'), skillOf(results, 'random')],
    kinds: kinds.sort((a, b) => b.chosen / b.offered - a.chosen / a.offered),
    failures: results.flatMap(({ trial, failure }) => {
      if (!failure) return [];
      const { kind, message } = failure;
      return { kind, message, seed: trial.seed, rivals: trial.rivals, file: fileOf(trial) };
    }),
    searchErrors: { games: searchErrors.length, first: searchErrors[0] ?? null },
  };
}
