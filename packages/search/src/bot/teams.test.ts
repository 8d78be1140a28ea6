import { expect, test } from 'vitest';
import { harvest, PARTNERS, promptAt } from '../test-support/games.js';
import { createSearchBot } from './search-bot.js';
import type { Search } from './search.js';

type Options = Partial<Search<ReturnType<typeof harvest>['game']>>;

const OPENING = { scores: [0, 0, 0, 0], turn: 0, seed: 1 };

function rank(teams: number[][] | undefined, state: object, options: Options) {
  const { game, search } = harvest({ teams });
  return createSearchBot(game, { ...search, iterations: 600, ...options }).rankMoves(promptAt(game, state));
}

test.each<[string, object, Options]>([
  ['by the scores, where it stops short of the end', OPENING, { turns: 1 }],
  [
    'by an evaluation of each seat alone',
    OPENING,
    { turns: 1, evaluate: ({ scores }, seat) => scores[seat]! },
  ],
  ['for the margin, once the win is sure', { ...OPENING, scores: [0, 20, 0, 20], turn: 11 }, {}],
])('a bot gives to its partner, and not to a mere fellow winner: %s', async (_, state, options) => {
  expect((await rank(PARTNERS, state, options))[0]!.move).toBe('give');
  expect((await rank(undefined, state, options))[0]!.move).toBe('keep');
});

test('a team’s win is a whole win, and a tie between teams is not', async () => {
  const ranking = await rank(PARTNERS, { ...OPENING, turn: 11 }, {});
  const valueOf = (wanted: string) => ranking.find(({ move }) => move === wanted)!.value;
  expect(valueOf('give')).toBeGreaterThan(0.9);
  expect(valueOf('waste')).toBeCloseTo(0.6, 1);
});

test('with `evaluate`, an outcome that works only at the end is no fault', async () => {
  const { game, search } = harvest({ teams: PARTNERS });
  const outcome: typeof game.outcome = (state) => {
    if (game.request(state)) throw new Error('Not over.');
    return game.outcome!(state);
  };
  const bot = createSearchBot(
    { ...game, outcome },
    { ...search, turns: 1, evaluate: ({ scores }) => scores[0]! },
  );
  expect(await bot.getActionAsync(promptAt(game, OPENING))).toBe('keep');
});
