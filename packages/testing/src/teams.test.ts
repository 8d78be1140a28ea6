import { defineGame, OK, refuse, type Outcome } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { checkGame } from './index.js';

/** Checks a game of four seats that ends so, and gives the warnings. */
function check(winners: number[], teams: unknown): string[] {
  const game = defineGame({
    setup: () => 0,
    request: (turn) => (turn < 4 ? { kind: 'action', seat: turn, turn } : null),
    view: (turn) => turn,
    verify: (_view, move) => (move === 'play' ? OK : refuse('bad-move', 'Play.')),
    apply: (turn, _move: 'play') => ({ state: turn + 1 }),
    outcome: () => ({ scores: [1, 0, 1, 0], winners, teams }) as Outcome,
    sampleMove: () => 'play' as const,
  });
  const warnings: string[] = [];
  checkGame(game, { games: 2, onWarning: (warning) => warnings.push(warning) });
  return warnings;
}

const PAIRS = [
  [0, 2],
  [1, 3],
];

test.each<[string, number[], unknown]>([
  ['one team wins', [0, 2], PAIRS],
  ['both teams share the win', [0, 1, 2, 3], PAIRS],
  ['all lose', [], PAIRS],
  ['a seat in no team wins alone', [0], [[1, 2, 3]]],
  ['there are no teams this time', [0], []],
])('a game passes in which %s', (_, winners, teams) => {
  expect(check(winners, teams)).toEqual([]);
});

test('winners that split a team are a fault', () => {
  expect(() => check([0], PAIRS)).toThrow('winners [0] split the team [0,2]');
});

test.each([
  [
    [
      [0, 2],
      [2, 3],
    ],
  ],
  [[[0, 2], []]],
  [
    [
      [0, 2],
      [1, 4],
    ],
  ],
  [[[-1]]],
  [[[1.5]]],
])('the teams %j are a fault', (teams) => {
  expect(() => check([0, 2], teams)).toThrow(`outcome has the teams ${JSON.stringify(teams)}`);
});

test.each([[[0, 1, 0, 1]], [[['Ann', 'Cy']]], [{ us: 1 }]])(
  '`teams` of %j may be the game’s own, and only gets a warning',
  (teams) => {
    expect(check([0, 2], teams)).toEqual([expect.stringContaining('Give lists of seats')]);
  },
);
