import { SILENCE, type GameRequest } from '@turnsmith/core';
import { market, marketMoves } from '@turnsmith/core/test-support/market';
import type { Market, MarketMove, MarketState } from '@turnsmith/core/test-support/market';
import { expect, test } from 'vitest';
import { playTrial, type PlaytestModule } from '../playtest/play-trial.js';
import { trialsOf } from '../playtest/trial.js';
import { createSearchBot } from './search-bot.js';
import type { Search } from './search.js';

const search: Search<Market> = {
  moves: marketMoves,
  guess: ({ seat: _seat, ...state }) => state,
  iterations: 400,
};
const start = market.setup({ players: 3, turns: 1 });

function rank(state: MarketState, seat: number, options: Partial<Search<Market>> = {}) {
  const request = market.requests!(state).find((open) => open.seat === seat)!;
  return createSearchBot(market, { ...search, ...options }).rankMoves({
    request,
    view: market.view(state, seat),
  });
}

test('a search foresees that rivals answer an offer before its maker must go on', async () => {
  expect((await rank(start, 0))[0]!.move).toBe('offer');
});

test('a search stays silent where any answer would harm it, or where it has none', async () => {
  const offered = market.apply({ ...start, offers: 1 }, 'offer', 0).state;
  const moves: Search<Market>['moves'] = (view) =>
    view.seat === 1 && view.phase === 'offer' ? ['accept'] : marketMoves(view);
  const outcome: Market['outcome'] = ({ scores }) => ({
    scores: [0, 0, 0],
    winners: scores[1] ? [0, 2] : [1],
  });
  const request = market.requests!(offered)[1]!;
  const bot = createSearchBot({ ...market, outcome }, { ...search, moves });
  const ranking = await bot.rankMoves({ request, view: market.view(offered, 1) });
  expect(ranking.map(({ move }) => move)).toEqual([SILENCE, 'accept']);

  const none: Search<Market>['moves'] = (view) =>
    view.seat === 1 && view.phase === 'offer' ? [] : marketMoves(view);
  expect((await rank(offered, 1, { moves: none })).map(({ move }) => move)).toEqual([SILENCE]);
});

async function playtest(game: Market) {
  const module = { game, setup: () => ({ players: 3 }), search } as PlaytestModule;
  const games: MarketMove[][] = [];
  const failures: unknown[] = [];
  for (const trial of trialsOf({ games: 8, seed: 1, iterations: 20, maxMoves: 100 })) {
    const moves: MarketMove[] = [];
    const onProgress = (progress: object) => 'move' in progress && moves.push(progress.move as MarketMove);
    const { failure, searchError } = await playTrial(module, trial, { onProgress, explain: String });
    if (failure ?? searchError) failures.push(failure ?? searchError);
    games.push(moves);
  }
  return { failures, played: games.map((moves) => moves.join(' ')).join('\n') };
}

test('in a playtest both rivals answer some offers, and no one answers others', async () => {
  const { failures, played } = await playtest(market);
  expect(failures).toEqual([]);
  expect(played).toMatch(/offer (accept|decline) (accept|decline) close/);
  expect(played).toContain('offer withdraw');
});

test('a playtest names a position in which the game waits for no one', async () => {
  const requests = (): GameRequest<MarketMove>[] => [{ kind: 'action', seat: 0, turn: 0, optional: true }];
  const { failures } = await playtest({ ...market, requests });
  expect(failures[0]).toMatchObject({
    kind: 'stalled',
    message: expect.stringContaining('waits for no one'),
  });
});
