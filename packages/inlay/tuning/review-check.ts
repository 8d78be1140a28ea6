// Measures the review on two-player games between bots, and prints the figures of docs/review.md.
// With --log, each game is added to that file as it ends, and a run that was stopped goes on from there.
// Usage: npx tsx packages/inlay/tuning/review-check.ts [--games N] [--seed N] [--log FILE] [DECK_FILE]
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readDeck } from '../src/index.js';
import { meanOf } from '../src/review/compare.js';
import { LEVELS } from './review-games.js';
import { runTrial, type Trial } from './review-trial.js';

const QUARTERS = [0, 1, 2, 3];
const LOSS_BANDS = [
  [0, 1],
  [1, 2],
  [2, Infinity],
  [0, Infinity],
] as const;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '108' },
    seed: { type: 'string', default: '7300001' },
    log: { type: 'string' },
  },
});
const options = positionals[0] === undefined ? {} : { deck: readDeck(readFileSync(positionals[0])) };

/** A mean, with its 95% interval. */
function estimate(samples: readonly number[]): string {
  const mean = meanOf(samples);
  const error = Math.sqrt(meanOf(samples.map((sample) => (sample - mean) ** 2)) / (samples.length - 1));
  return `${mean.toFixed(2)} ± ${(1.96 * error).toFixed(2)}`;
}

function printLosses(trials: readonly Trial[]): void {
  console.log('\nWithout the planted turn:');
  for (const level of LEVELS) {
    const seats = trials.flatMap((trial) => trial.seats).filter((seat) => seat.level === level);
    const loss = estimate(seats.map(({ meanLoss }) => meanLoss));
    const share = (100 * meanOf(seats.map(({ mistakeShare }) => mistakeShare))).toFixed(0);
    console.log(`  ${level}: ${seats.length} seats, ${loss} lost a turn, ${share}% of turns are mistakes`);
  }
}

function printPlanted(trials: readonly Trial[]): void {
  console.log('\nPlanted passes:');
  for (const name of [...LEVELS, 'all']) {
    const all = trials.map(({ planted }) => planted).filter(({ level }) => name === 'all' || level === name);
    const [mistakes, listed] = [all.filter((each) => each.isMistake), all.filter((each) => each.isListed)];
    console.log(
      `  ${name}: of ${all.length}, ${mistakes.length} are mistakes and ${listed.length} are listed`,
    );
  }
}

function printClaims(trials: readonly Trial[]): void {
  console.log('\nListed turns, played out both ways on the real decks:');
  for (const [least, most] of LOSS_BANDS) {
    const some = trials
      .flatMap(({ claims }) => claims)
      .filter(({ claimed }) => claimed >= least && claimed < most);
    const claimed = meanOf(some.map((each) => each.claimed)).toFixed(2);
    const gained = estimate(some.map((each) => each.gained));
    console.log(`  loss ${least} to ${most}: ${some.length} turns, ${claimed} claimed, ${gained} gained`);
  }
}

function printForecasts(trials: readonly Trial[]): void {
  const all = trials.flatMap(({ forecasts }) => forecasts);
  // Both baselines are fitted to these very games, which favours them.
  const meanFinal = meanOf(all.map(({ final }) => final));
  const usualGain = (at: number): number =>
    meanOf(all.filter(({ round }) => round === at).map(({ final, score }) => final - score));
  console.log(`\nThe mean final score is ${meanFinal.toFixed(1)}.`);
  console.log('Mean absolute error: the review | that mean | the score so far plus the round’s mean gain');
  for (const quarter of [...QUARTERS, undefined]) {
    const some = all.filter(({ progress }) => quarter === undefined || Math.floor(4 * progress) === quarter);
    const error = (guess: (each: Trial['forecasts'][number]) => number): string =>
      meanOf(some.map((each) => Math.abs(guess(each) - each.final))).toFixed(2);
    const errors = [
      error((each) => each.expected),
      error(() => meanFinal),
      error((each) => each.score + usualGain(each.round)),
    ];
    const bias = meanOf(some.map(({ expected, final }) => expected - final)).toFixed(2);
    const name = quarter === undefined ? 'all' : `quarter ${quarter + 1}`;
    console.log(`  ${name}: ${errors.join(' | ')} (the review’s bias: ${bias})`);
  }
}

const lines = values.log && existsSync(values.log) ? readFileSync(values.log, 'utf8').split('\n') : [];
const logged = lines.filter(Boolean).map((line) => JSON.parse(line) as Trial);
const trials: Trial[] = [];
for (let seed = Number(values.seed); trials.length < Number(values.games); seed++) {
  const known = logged.find((trial) => trial.seed === seed);
  trials.push(known ?? (await runTrial(seed, options)));
  if (values.log && !known) appendFileSync(values.log, `${JSON.stringify(trials.at(-1))}\n`);
}

console.log(`${trials.length} games from seed ${values.seed}. Ranges are 95% intervals.`);
for (const print of [printLosses, printPlanted, printClaims, printForecasts]) print(trials);
const seconds = trials.map((trial) => trial.seconds);
console.log(
  `\nCPU seconds a review: ${meanOf(seconds).toFixed(1)} on average, ${Math.max(...seconds).toFixed(1)} at most`,
);
