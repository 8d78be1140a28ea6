// Measures the review on games against `expert`, and prints the figures of docs/review.md.
// A run that was stopped goes on from what is in --folder. After a change to the review, delete *-review*.json there.
// Usage: npx tsx packages/inlay/tuning/review-check.ts --folder DIR [--players N] [--games N] [--seed N] [--beam]
import { parseArgs } from 'node:util';
import { meanOf } from '../src/review/evaluator.js';
import { runTrial, type Trial, type TrialTurn } from './review-trial.js';
import { COSTLY, type Gain } from './review-truth.js';

const { values } = parseArgs({
  options: {
    folder: { type: 'string' },
    players: { type: 'string', default: '2' },
    games: { type: 'string', default: '100' },
    seed: { type: 'string', default: '9100001' },
    beam: { type: 'boolean', default: false },
  },
});
if (!values.folder) throw new Error('Name a folder for the playouts with --folder.');

function share<Item>(items: readonly Item[], holds: (item: Item) => boolean): string {
  const count = items.filter(holds).length;
  return `${count} of ${items.length} (${((100 * count) / Math.max(1, items.length)).toFixed(1)}%)`;
}

function isClearOf(threshold: number, { mean, error }: Gain): boolean {
  return Math.abs(mean - threshold) > 2 * error;
}

function printRecall(turns: readonly TrialTurn[]): void {
  const costly = turns.filter(({ cost }) => cost.mean >= COSTLY);
  console.log(`Turns that cost ${COSTLY} or more, of ${turns.length}:`);
  console.log(`  listed: ${share(costly, ({ isListed }) => isListed)}`);
  console.log(`  called a mistake: ${share(costly, ({ review }) => review.better !== null)}`);
  console.log(`  beyond doubt that costly: ${share(costly, ({ cost }) => isClearOf(COSTLY, cost))}`);
  console.log(`  mean standard error: ${meanOf(costly.map(({ cost }) => cost.error)).toFixed(2)}`);
}

function printPrecision(title: string, turns: readonly TrialTurn[], by: 'gain' | 'beamGain'): void {
  const listed = turns.filter((turn) => turn[by]);
  const gains = listed.map((turn) => turn[by]!);
  const [claimed, gained] = [listed.map(({ review }) => review.loss), gains.map(({ mean }) => mean)];
  console.log(title);
  console.log(`  worse than the turn offered: ${share(gains, ({ mean }) => mean > 0)}`);
  console.log(`  beyond doubt worse: ${share(gains, (gain) => gain.mean > 0 && isClearOf(0, gain))}`);
  console.log(`  beyond doubt better: ${share(gains, (gain) => gain.mean < 0 && isClearOf(0, gain))}`);
  console.log(`  mean loss claimed: ${meanOf(claimed).toFixed(2)}, and found: ${meanOf(gained).toFixed(2)}`);
  console.log(`  mean standard error: ${meanOf(gains.map(({ error }) => error)).toFixed(2)}`);
}

function printChart(trials: readonly Trial[]): void {
  const changes = trials.flatMap(({ review: { forecasts }, turns }) =>
    turns.flatMap(({ isListed, review: { seat } }, at) =>
      isListed ? forecasts[at + 1]!.leads[seat]! - forecasts[at]!.leads[seat]! : [],
    ),
  );
  console.log(`Listed turns in which the chart falls: ${share(changes, (change) => change < 0)}`);
  const swings = trials.flatMap(({ review }) => review.swings);
  for (const cause of ['mistake', 'strong-turn', 'luck', 'unclear']) {
    console.log(`  swings by ${cause}: ${share(swings, (swing) => swing.cause === cause)}`);
  }
}

const trials: Trial[] = [];
for (let seed = Number(values.seed); trials.length < Number(values.games); seed++) {
  trials.push(await runTrial(Number(values.players), seed, values.folder, values.beam));
}

const turns = trials.flatMap((trial) => trial.turns);
console.log(`${trials.length} games of ${values.players} players, from seed ${values.seed}.`);
printRecall(turns);
printPrecision('Listed turns:', turns, 'gain');
if (values.beam) printPrecision('Listed turns, played out by the beam search:', turns, 'beamGain');
printChart(trials);
console.log(`CPU seconds a review: ${meanOf(trials.map(({ seconds }) => seconds)).toFixed(1)}`);
