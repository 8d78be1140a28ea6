import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { promptAt, purse, purseSearch, ticTacToe, ticTacToeSearch } from '../test-support/games.js';
import { defineSearch } from './define-search.js';
import type { Search } from './search.js';

const GRID: object = promptAt(ticTacToe, ticTacToe.setup(null));
let listeners: ((event: unknown) => void)[];

beforeEach(() => {
  listeners = [];
  vi.stubGlobal('DedicatedWorkerGlobalScope', Object);
  vi.stubGlobal(Symbol.for('turnsmith.searches'), undefined);
  vi.stubGlobal('addEventListener', (_type: string, listener: () => void) => listeners.push(listener));
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

function ask(searchOf: string, question: object): Promise<unknown> {
  return new Promise((postMessage) => {
    for (const listener of listeners)
      listener({ data: { searchOf, seed: 1, ...question }, ports: [{ postMessage }] });
  });
}

test('one listener serves every search of a worker, and the last for a game answers', async () => {
  const saying = (text: string) => ({ iterations: 1, describe: () => text });
  defineSearch(ticTacToe, { ...ticTacToeSearch, ...saying('imported') });
  defineSearch(purse, { ...purseSearch, ...saying('purse') });
  defineSearch(ticTacToe, { ...ticTacToeSearch, ...saying('variant') });
  expect(listeners).toHaveLength(1);
  expect(await ask('game', GRID)).toMatchObject({ best: [{ text: 'variant' }] });
  const opening = promptAt(purse, purse.setup({ players: 2, seed: 1 }));
  expect(await ask('purse', opening)).toMatchObject({ best: [{ text: 'purse' }] });
});

test('a question about another game is answered with the cause', async () => {
  defineSearch(ticTacToe, ticTacToeSearch);
  expect(await ask('chess', GRID)).toEqual({
    error: expect.stringContaining('no search for the game “chess”'),
  });
});

/** How long a search takes by a clock that each playout moves on by `playoutMs`. */
async function timeTaken(budget: Partial<Search<typeof ticTacToe>>, playoutMs: number): Promise<number> {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const guess: typeof ticTacToeSearch.guess = (grid) => {
    now += playoutMs;
    return grid;
  };
  defineSearch(ticTacToe, { ...ticTacToeSearch, ...budget, guess });
  await ask('game', { ...GRID, name: 'hard' });
  return now;
}

test.each<Partial<Search<typeof ticTacToe>>>([
  {},
  { iterations: 900 },
  { timeMs: 20_000 },
  { levels: { hard: {} } },
  { levels: { hard: { iterations: 900, timeMs: 20_000 } } },
])('on a slow device, a search with the budget %j ends after 5 s', async (budget) => {
  expect(await timeTaken(budget, 100)).toBe(5000);
});

test('a budget that is spent sooner is kept', async () => {
  expect(await timeTaken({ timeMs: 2000 }, 100)).toBe(2000);
  // A thousand iterations, and the few playouts that give the judge its scale.
  expect(await timeTaken({}, 1)).toBeLessThan(1100);
});
