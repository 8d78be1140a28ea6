import { SILENCE, type GameRequest, type Player } from '@turnsmith/core';
import { market, marketConstructors, marketMoves } from '@turnsmith/core/test-support/market';
import type { Market, MarketMove } from '@turnsmith/core/test-support/market';
import { expect, onTestFinished, test } from 'vitest';
import { checkGame, createHarness, scriptedPlayer, waitingPlayer } from './index.js';

const check = (game: Market) => checkGame(game, { setup: () => ({ players: 3 }), games: 20, onWarning() {} });

function asking(change: (request: GameRequest<MarketMove>) => GameRequest<MarketMove>): Market {
  const requests: Market['requests'] = (state) => market.requests!(state).map(change);
  return { ...market, requests, request: (state) => requests(state)[0] ?? null };
}

test('checkGame lets none, one and both of the rivals answer an offer', () => {
  const answered = new Set<number>();
  check({
    ...market,
    apply(state, move, seat) {
      if (move === 'close' || move === 'withdraw') answered.add(state.answers.filter(Boolean).length);
      return market.apply(state, move, seat);
    },
    sampleMove: (view, random) => random.pick(marketMoves(view)),
  });
  expect(answered).toEqual(new Set([0, 1, 2]));
});

test.each<[string, Partial<GameRequest<MarketMove>>]>([
  ['Every open request is optional', { optional: true }],
  ['The timeout’s move "veto" of seat 0 is refused: Not now.', { timeout: { seconds: 3, move: 'veto' } }],
  ['needs seconds, a number above 0, not 0', { timeout: { seconds: 0, move: 'end' } }],
  ['needs seconds, a number above 0, not soon', { timeout: { seconds: 'soon' as never, move: 'end' } }],
])('checkGame says: %s', (message, change) => {
  expect(() => check(asking((request) => ({ ...request, ...change }) as typeof request))).toThrow(message);
});

function harness(players: Record<number, Player<Market>>) {
  const table = createHarness({
    game: market,
    constructors: marketConstructors,
    setup: { players: 3 },
    players,
  });
  onTestFinished(() => table.dispose());
  return table;
}

test('a harness settles once the bots have dealt with an offer', async () => {
  const after = (move: MarketMove): Player<Market> => {
    const answer = () => new Promise<MarketMove>((resolve) => setTimeout(resolve, 5, move));
    return { getActionAsync: answer, getRewardAsync: answer };
  };
  const table = harness({ 1: after(SILENCE), 2: after('accept') });
  table.modify('say', 'offer');
  await table.confirm();
  expect(table.view().answers).toEqual([null, null, 'accept']);
});

test('in a harness, a bot’s offer stays open until each rival has answered or stayed silent', async () => {
  const table = harness({ 0: scriptedPlayer(['offer', 'close', 'end']), 2: waitingPlayer });
  await table.settled();
  await table.staySilent(1);
  expect(table.session.record.moves).toEqual(['offer']);
  await table.play(2, 'accept');
  expect(table.session.record.moves).toEqual(['offer', 'accept', 'close', 'end']);
});
