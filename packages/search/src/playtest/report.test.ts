import { createRandom } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { purse, purseSearch } from '../test-support/games.js';
import { findingsOf } from './findings.js';
import { playTrial } from './play-trial.js';
import { reportOf } from './report.js';
import { estimateOf, normalTails } from './statistics.js';
import { trialsOf } from './trial.js';

const planOf = (games: number) => ({ games, seed: 1, iterations: 100, maxMoves: 100 });

test('the normal tails are those of the tables', () => {
  expect([0, 1.96, -2.5758].map(normalTails)).toEqual([1, 0.05, 0.01].map((p) => expect.closeTo(p, 4)));
});

test('a mean of a few values has Student’s interval', () => {
  const { interval } = estimateOf([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(interval).toEqual([expect.closeTo(3.334, 2), expect.closeTo(7.666, 2)]);
});

test.each([
  [2, 100],
  [5, 10],
  [5, 100],
])('a fair game of %i seats seldom raises an alarm in %i games', (seats, games) => {
  const random = createRandom(seats);
  const plan = planOf(games);
  const alarms = Array.from({ length: 400 }).filter(() => {
    const results = trialsOf(plan).map((trial) => {
      const outcome = { scores: [], winners: [random.int(seats)] };
      return { trial, finished: { outcome, seats, moves: 1, turns: 1, kinds: new Map() } };
    });
    return reportOf(plan, results, () => undefined).seats.some(({ edge }) => edge);
  });
  expect(alarms.length / 400).toBeLessThan(0.08);
  expect(alarms.length).toBeGreaterThan(0);
});

test('in a solo game, skill is measured in points on the same seeds', async () => {
  const module = { game: purse, setup: (seed: number) => ({ players: 1, seed }), search: purseSearch };
  const plan = planOf(20);
  const host = { onProgress() {}, explain: String };
  const results = await Promise.all(trialsOf(plan).map((trial) => playTrial(module, trial, host)));
  const skill = findingsOf(reportOf(plan, results, () => undefined)).find(({ topic }) => topic === 'skill');
  expect(skill!.answer).toMatch(/outscores random play by \d.*: a real edge/);
});
