import { estimateOf, isSignificant, pairedDeviation, type Interval } from './statistics.js';
import { fixedTeamsOf, gamesAgainst, marginOf, rankedScoresOf, winOf } from './trial.js';
import type { FinishedGame, Trial, TrialResult } from './trial.js';
import { nameOfSide } from './wording.js';

/** One figure under two sets of rules, from the seeds that both finished. */
export interface Change {
  readonly measure: string;
  /** Whether it runs from 0 to 1. */
  readonly isShare: boolean;
  readonly games: number;
  /** With the module's rules. */
  readonly before: number;
  /** With the other module's. */
  readonly after: number;
  /** Of `after - before`. */
  readonly interval: Interval | null;
  /** `unsure` if the interval leaves out 0, but by too little for so many figures compared at once. */
  readonly verdict: 'significant' | 'unsure' | 'noise';
}

export type Comparison = readonly Change[];

interface Measure {
  readonly measure: string;
  readonly isShare: boolean;
  readonly pairs: readonly (readonly [number, number])[];
}

/** Sets two playtests of the same plan side by side, game by game, which takes the luck of the deal out. */
export function compare(before: readonly TrialResult[], after: readonly TrialResult[]): Comparison {
  function pairsOf(
    rivals: Trial['rivals'],
    read: (game: FinishedGame, number: number) => number,
  ): Measure['pairs'] {
    const others = gamesAgainst(after, rivals);
    return [...gamesAgainst(before, rivals)].flatMap(([number, game]) => {
      const other = others.get(number);
      return other ? [[read(game, number), read(other, number)] as const] : [];
    });
  }
  const share = (measure: string, pairs: Measure['pairs']): Measure => ({ measure, isShare: true, pairs });
  const amount = (measure: string, pairs: Measure['pairs']): Measure => ({ measure, isShare: false, pairs });
  const games = [...before, ...after].flatMap(({ finished }) => finished ?? []);
  const seats = games.reduce((most, game) => Math.max(most, game.seats), 0);
  const sides = fixedTeamsOf(games) ?? Array.from({ length: seats }, (_, seat) => [seat]);
  const strongWins = (game: FinishedGame, number: number): number => winOf(game, number % game.seats);
  const topScore = (game: FinishedGame): number => rankedScoresOf(game)[0] ?? 0;

  const measures = [
    ...sides.map((side) =>
      share(
        `${nameOfSide(side)} wins`,
        pairsOf('strong', (game) => winOf(game, side[0]!)),
      ),
    ),
    amount(
      'Moves in a game',
      pairsOf('strong', ({ moves }) => moves),
    ),
    amount('Best score', pairsOf('strong', topScore)),
    ...(sides.length > 1
      ? [
          amount('Winning margin', pairsOf('strong', marginOf)),
          share('Strong beats weak', pairsOf('weak', strongWins)),
          share('Strong beats random', pairsOf('random', strongWins)),
        ]
      : []),
    share(
      'Games that fail',
      before.map(({ failure }, index) => [failure ? 1 : 0, after[index]!.failure ? 1 : 0]),
    ),
  ].filter(({ pairs }) => pairs.length > 0);

  return measures.map(({ measure, isShare, pairs }) => {
    const differences = pairs.map(([one, other]) => other - one);
    const { interval } = estimateOf(differences);
    const isReal = isSignificant(differences.map(pairedDeviation), measures.length);
    const leans = interval !== null && (interval[0] > 0 || interval[1] < 0);
    return {
      measure,
      isShare,
      games: pairs.length,
      before: estimateOf(pairs.map(([one]) => one)).mean,
      after: estimateOf(pairs.map(([, other]) => other)).mean,
      interval,
      verdict: isReal ? 'significant' : leans ? 'unsure' : 'noise',
    };
  });
}
