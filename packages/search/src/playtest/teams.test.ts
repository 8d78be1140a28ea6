import { createRandom, type Outcome } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { harvest, PARTNERS } from '../test-support/games.js';
import { compare } from './compare.js';
import { findingsOf } from './findings.js';
import { checkModule, playTrial, type PlaytestModule } from './play-trial.js';
import { reportOf } from './report.js';
import { trialsOf, type TrialResult } from './trial.js';

const PLAN = { games: 32, seed: 1, iterations: 60, maxMoves: 100 };

function playtest(module: object): Promise<TrialResult[]> {
  const checked = checkModule(module as PlaytestModule);
  const host = { onProgress() {}, explain: String };
  return Promise.all(trialsOf(PLAN).map((trial) => playTrial(checked, trial, host)));
}

const reportOn = (results: TrialResult[]) => reportOf(PLAN, results, () => undefined);
const answerOn = (results: TrialResult[], topic: string) =>
  findingsOf(reportOn(results)).find((finding) => finding.topic === topic)!.answer;

function endingIn(outcomeOf: (number: number) => Outcome, seats: number): TrialResult[] {
  return trialsOf(PLAN).map((trial) => ({
    trial,
    finished: { outcome: outcomeOf(trial.number), seats, moves: 1, turns: 1, kinds: new Map() },
  }));
}

test('a partnership game has winners, a margin and skill, and a planted advantage is its team’s', async () => {
  const fair = await playtest(harvest({ teams: PARTNERS }));
  const report = reportOn(fair);
  expect(report.teams).toMatchObject(PARTNERS.map((seats) => ({ seats, edge: null })));
  expect(report.draws).toBeLessThan(6);
  expect(report.skill[1]).toMatchObject({ rivals: 'random', edge: 'ahead' });
  expect(answerOn(fair, 'seats')).toContain('An even share is 50%. The best team');

  const planted = await playtest(harvest({ teams: PARTNERS, bonus: 12 }));
  expect(answerOn(planted, 'seats')).toContain('Team 1+3 has an advantage');
  expect(compare(fair, planted)[1]).toMatchObject({ measure: 'Team 1+3 wins', verdict: 'significant' });
});

test('a score that both partners hold counts once', () => {
  const results = endingIn(() => ({ scores: [7, 6, 7, 6], winners: [0, 2], teams: PARTNERS }), 4);
  expect(answerOn(results, 'scores')).toBe(
    'The best team leads the next by 1 on average. 0 of 32 games had no single winning team.',
  );
  expect(reportOn(results).teams).toMatchObject([{ winRate: 1, score: { mean: 7 } }, { winRate: 0 }]);
});

test('where partners change, seats are compared, and a stronger role is no seat’s edge', () => {
  const results = endingIn((number) => {
    const defenders = [0, 1, 2].filter((seat) => seat !== number % 3);
    return { scores: [], winners: defenders, teams: [defenders] };
  }, 3);
  const { teams, seats, draws, skill } = reportOn(results.filter(({ trial }) => trial.rivals === 'strong'));
  expect([teams, draws, skill[0]!.games]).toEqual([undefined, 0, 0]);
  expect(seats.map(({ edge }) => edge)).toEqual([null, null, null]);
});

test('one against three, at even odds, seldom raises an alarm', () => {
  const random = createRandom(1);
  const teams = [[1, 2, 3]];
  const alarms = Array.from({ length: 200 }).filter(() => {
    const results = endingIn(() => ({ scores: [], winners: random.pick([[0], [1, 2, 3]]), teams }), 4);
    return reportOn(results).teams!.some(({ edge }) => edge);
  });
  expect(alarms.length / 200).toBeLessThan(0.1);
});

test('where all are one team, skill is measured in points, unless the team splits later', async () => {
  const { game, ...module } = harvest({});
  const together = [[0, 1, 2, 3]];
  const cooperative: typeof game.outcome = ({ scores }) => ({ scores, winners: [], teams: together });
  const splitting: typeof game.outcome = (state) => ({
    ...game.outcome!(state),
    teams: state.turn < 4 ? together : PARTNERS,
  });
  const skillWith = async (outcome: typeof game.outcome) =>
    answerOn(await playtest({ ...module, game: { ...game, outcome } }), 'skill');
  expect(await skillWith(cooperative)).toMatch(/outscores random play by \d.*: a real edge/);
  expect(await skillWith(splitting)).toMatch(/wins \d+% .* against random play/);
});
