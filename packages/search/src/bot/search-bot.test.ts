import { createRandom, defineGame, OK, type ActionPlayer } from '@turnsmith/core';
import { describe, expect, test } from 'vitest';
import { emptyCells, hideAndSeek, play, promptAt, purse, purseSearch } from '../test-support/games.js';
import { ticTacToe, ticTacToeSearch, type Grid } from '../test-support/games.js';
import { Decision } from './decision.js';
import { defineSearch } from './define-search.js';
import { Fingerprinter } from './fingerprint.js';
import { createSearchBot } from './search-bot.js';
import { Tree } from './tree.js';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const opening = promptAt(ticTacToe, ticTacToe.setup(null));
const purseOpening = (players: number) => promptAt(purse, purse.setup({ players, seed: 1 }));

const solved = new Map<string, number>();
function worthOf(grid: Grid, at: number): number {
  const next = ticTacToe.apply(grid, at).state;
  const key = JSON.stringify(next);
  if (!ticTacToe.request(next)) return ticTacToe.outcome!(next).winners.length;
  if (!solved.has(key)) solved.set(key, -Math.max(...emptyCells(next).map((reply) => worthOf(next, reply))));
  return solved.get(key)!;
}

test.each(SEEDS)('it holds perfect play to a draw at tic-tac-toe, with seed %i', async (seed) => {
  const random = createRandom(seed);
  const perfect: ActionPlayer<typeof ticTacToe> = {
    getActionAsync: async ({ view }) =>
      random.shuffle(emptyCells(view)).sort((a, b) => worthOf(view, b) - worthOf(view, a))[0]!,
  };
  const players = [createSearchBot(ticTacToe, { ...ticTacToeSearch, iterations: 2000, seed }), perfect];
  expect((await play(ticTacToe, null, seed % 2 ? players : players.toReversed())).winners).toEqual([]);
});

test('a seed and a number of iterations give one ranking, whatever the bot was asked before', async () => {
  const botOf = (seed: number) => createSearchBot(ticTacToe, { ...ticTacToeSearch, iterations: 300, seed });
  const bot = botOf(1);
  const ranking = await bot.rankMoves(opening);
  expect(await bot.rankMoves(opening)).toEqual(ranking);
  expect(await bot.getActionAsync(opening)).toBe(ranking[0]!.move);
  expect(await botOf(2).rankMoves(opening)).not.toEqual(ranking);
  expect(ranking.reduce((sum, { visits }) => sum + visits, 0)).toBe(300);
});

test('its values tell a won move from a lost one', async () => {
  const grid = { cells: [0, 0, null, 1, 1, null, null, null, null], turn: 4 };
  const ranking = await createSearchBot(ticTacToe, ticTacToeSearch).rankMoves(promptAt(ticTacToe, grid));
  expect(ranking[0]).toMatchObject({ move: 2, value: expect.closeTo(0.95, 1) });
  expect(ranking.at(-1)!.value).toBeLessThan(0.5);
});

test.each([
  ['at once', false],
  ['face down', false],
  ['face up', true],
] as const)('with picks made %s, it fears being seen: %s', async (kind, settles) => {
  const { game, search } = hideAndSeek(kind);
  for (const seed of SEEDS) {
    const bot = createSearchBot(game, { ...search, iterations: 3000, seed });
    expect((await bot.getActionAsync(promptAt(game, game.setup(null)))) === 'settle').toBe(settles);
  }
});

test('it varies a secret pick with its seed', async () => {
  const { game, search } = hideAndSeek('at once');
  const prompt = promptAt(game, game.setup(null));
  const picks = SEEDS.map((seed) => createSearchBot(game, { ...search, seed }).getActionAsync(prompt));
  expect(new Set(await Promise.all(picks)).size).toBeGreaterThan(1);
});

test.each([1, 2, 5])('among %i seats, it plans through a reward and prefers it to a die', async (players) => {
  const bot = createSearchBot(purse, { ...purseSearch, iterations: 4000 });
  expect(await bot.getActionAsync(purseOpening(players))).toBe('chest');
  const opened = purse.apply(purse.setup({ players, seed: 1 }), 'chest', 0).state;
  expect(await bot.getRewardAsync(promptAt(purse, opened))).toBe(5);
});

test.each([1e-6, 1, 1e6])('an evaluation on a scale of %d is followed, within `turns`', async (scale) => {
  const steps = new Set<number>();
  const bot = createSearchBot(purse, {
    ...purseSearch,
    turns: 1,
    evaluate: ({ scores, step }, seat) => (steps.add(step), scale * (1000 - scores[seat]!)),
  });
  expect(await bot.getActionAsync(purseOpening(2))).toBe('waste');
  expect([...steps]).toEqual([2]);
});

describe('in a game that need not end', () => {
  const endless = (goal: number) =>
    defineGame({
      setup: () => ({ total: 0 }),
      request: ({ total }) => (total < goal ? { kind: 'action', seat: 0, turn: 0 } : null),
      view: (state) => state,
      verify: () => OK,
      apply: ({ total }, step: number) => ({ state: { total: total + step } }),
      outcome: ({ total }) => ({ scores: [total], winners: total < goal ? [] : [0] }),
    });

  test.each([3, Infinity])('it heads for a goal of %d', async (goal) => {
    const game = endless(goal);
    const bot = createSearchBot(game, { moves: () => [-2, 0, 1], guess: (view) => view });
    expect(await bot.getActionAsync(promptAt(game, { total: 1 }))).toBe(1);
  });
});

test('a time budget ends a search that has no other limit', async () => {
  const bot = createSearchBot(ticTacToe, { ...ticTacToeSearch, iterations: Infinity, timeMs: 20 });
  expect(emptyCells(ticTacToe.setup(null))).toContain(await bot.getActionAsync(opening));
});

test('an abort ends a search that has no limit at all', async () => {
  const bot = createSearchBot(ticTacToe, { ...ticTacToeSearch, iterations: Infinity });
  const signal = AbortSignal.timeout(10);
  await expect(bot.rankMoves({ ...(opening as object), signal } as never)).rejects.toThrow(/timeout/);
});

test('the tree stops growing', () => {
  const tree = new Tree();
  const moves = Array<number>(1000).fill(0);
  let size = 0;
  for (; size < 1000 && (tree.deserves(size) || tree.deserves(size)); size++)
    tree.add(size, new Decision(0, moves));
  expect(size).toBeGreaterThan(100);
  expect(size).toBeLessThan(1000);
});

test('views that differ have different fingerprints', () => {
  const views = [0, 1, 0.5, 2 ** 32, '', '0', null, true, false, [], [[]], [0], [[0], 1], [[0, 1]], {}];
  const all = [...views, ...views.flatMap((view) => [{ a: view }, { b: view }])];
  const fingerprinter = new Fingerprinter();
  const prints = all.flatMap((view) => [0, 1].map((seat) => fingerprinter.of(seat, 0, view)));
  expect(new Set(prints).size).toBe(2 * all.length);
});

test('a level has its own budget, and any other name the search’s', async () => {
  const search = defineSearch(ticTacToe, {
    ...ticTacToeSearch,
    iterations: 5,
    levels: { easy: { iterations: 2 } },
  });
  expect(await search.createBot('easy').rankMoves(opening)).toHaveLength(2);
  expect(await search.createBot('constructor').rankMoves(opening)).toHaveLength(5);
});

test.each<[object, RegExp]>([
  [{ guess: undefined }, /needs the function `guess`/],
  [{ iterations: 0 }, /`iterations` must be a number above 0, not 0/],
  [{ moves: () => [] }, /`moves` lists nothing/],
  [{ moves: () => [1, 9] }, /lists 9, which the rules refuse: That is no move/],
  [{ guess: (grid: Grid) => ({ ...grid, turn: 1 }) }, /`guess` must give a state in which seat 0 is asked/],
  [{ evaluate: () => NaN }, /`evaluate` must give a finite number, not NaN/],
])('a faulty search is refused with its cause: %o', async (fault, cause) => {
  const ask = async () =>
    createSearchBot(ticTacToe, { ...ticTacToeSearch, ...fault }).getActionAsync(opening);
  await expect(ask()).rejects.toThrow(cause);
});
