import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { GameSessionManager, guardPlayer, HumanPlayer, HumanPlayerActionCreationManager } from '../index.js';
import { ONLOOKER, SILENCE, type ActionPlayer, type GameRequest } from '../index.js';
import { market, marketConstructors, marketMoves } from '../test-support/market.js';
import type { Market, MarketMove, MarketState } from '../test-support/market.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const never = () => new Promise<never>(() => {});
const person = () => new HumanPlayer<Market>();
const says = (move: MarketMove, afterMs = 0): ActionPlayer<Market> => ({
  getActionAsync: () => new Promise((resolve) => setTimeout(resolve, afterMs, move)),
});
/** Makes one offer, and closes it if it can. */
const offerer: ActionPlayer<Market> = {
  getActionAsync: async ({ view }) =>
    view.phase === 'main' && view.offers > 0 ? never() : marketMoves(view)[0]!,
};

function table(players: ActionPlayer<Market>[], game = market) {
  const manager = new HumanPlayerActionCreationManager(marketConstructors);
  const session = new GameSessionManager({ game, setup: { players: 3 }, players, actionManager: manager });
  session.run().catch(() => {});
  const say = async (move: MarketMove) => {
    manager.modify('say', move);
    manager.confirm();
    await pass();
  };
  return {
    session,
    manager,
    say,
    moves: () => session.record.moves,
    atScreen: () => manager.state.request?.seat,
  };
}

describe('a bot that the game waits for', () => {
  test('lets other bots answer or fall silent first, and the record replays', async () => {
    const { session, moves } = table([offerer, says(SILENCE, 50), says('accept', 100)]);
    await pass(100);
    expect(moves()).toEqual(['offer', 'accept', 'close']);
    const resumed = new GameSessionManager({ game: market, record: session.record, players: [] });
    expect(resumed.standing.scores).toEqual([1, 0, 1]);
  });

  test.each([
    ['a person', person],
    ['a bot that hangs', () => ({ getActionAsync: never })],
  ])('gives %s 8 seconds', async (_who, rival) => {
    const { moves } = table([offerer, rival(), says(SILENCE)]);
    await pass(7999);
    expect(moves()).toEqual(['offer']);
    await pass(1);
    expect(moves()).toEqual(['offer', 'withdraw']);
  });

  test('moves on once the people have answered or stayed silent', async () => {
    const { session, say, moves, atScreen } = table([offerer, person(), person()]);
    await pass();
    session.staySilent(1);
    expect(atScreen()).toBe(2);
    await say('accept');
    expect(moves()).toEqual(['offer', 'accept', 'close']);
    expect(vi.getTimerCount()).toBe(0);
  });
});

test('a bot whose optional request stays open answers once after each move that the game waited for', async () => {
  const requests = ({ turn }: MarketState): GameRequest<MarketMove>[] => [
    { kind: 'action', seat: 0, turn },
    { kind: 'action', seat: 1, turn, optional: true },
  ];
  const game: Market = { ...market, requests, verify: () => ({ ok: true }) };
  const { say, moves } = table([person(), says('decline')], game);
  await pass(10);
  await say('withdraw');
  await pass(10);
  expect(moves()).toEqual(['decline', 'withdraw', 'decline']);
});

test('a guard takes silence and slowness for no fault, and plays no move in their place', async () => {
  const faults: string[] = [];
  const guarded = (bot: ActionPlayer<Market>) =>
    guardPlayer(market, bot, { timeoutMs: 100, onFault: ({ kind }) => faults.push(kind) });
  const quiet = table([offerer, guarded(says(SILENCE)), guarded({ getActionAsync: never })]);
  const wrong = table([offerer, guarded(says('end')), says(SILENCE)]);
  await pass(100);
  expect([quiet.moves(), wrong.moves()]).toEqual([
    ['offer', 'withdraw'],
    ['offer', 'withdraw'],
  ]);
  expect(faults).toEqual(['illegal']);
});

describe('a shared screen', () => {
  test('stays with the person whom the game waits for, and comes back to them', async () => {
    const human = person();
    const { session, say, moves, atScreen } = table([human, human, human]);
    await say('offer');
    expect(atScreen()).toBe(0);
    session.giveScreenTo(1);
    expect(atScreen()).toBe(1);
    session.staySilent(1);
    expect(atScreen()).toBe(0);
    session.giveScreenTo(2);
    await say('accept');
    expect(atScreen()).toBe(0);
    await say('close');
    expect([moves(), session.record.movers]).toEqual([
      ['offer', 'accept', 'close'],
      [0, 2, 0],
    ]);
  });

  test('goes to that person even if an optional request is listed first, on a manager that is joined by hand', () => {
    const game: Market = { ...market, requests: (state) => market.requests!(state).toReversed() };
    const players = [person(), person(), person()];
    const manager = new HumanPlayerActionCreationManager(marketConstructors);
    for (const player of players) manager.registerPlayer(player);
    const session = new GameSessionManager({ game, setup: { players: 3 }, players });
    session.play('offer', 0);
    void session.run();
    expect(manager.state.request?.seat).toBe(0);
  });
});

describe('undo', () => {
  function after(...moves: [MarketMove, number][]) {
    const session = new GameSessionManager({ game: market, setup: { players: 3 }, players: [] });
    for (const [move, seat] of moves) expect(session.play(move, seat).ok).toBe(true);
    return session;
  }

  test('takes back an offer only until it is answered, and an answer while the offer stands', () => {
    expect(after(['offer', 0]).undo(0).ok).toBe(true);
    const session = after(['offer', 0], ['accept', 1], ['decline', 2]);
    expect(session.undo(0).ok).toBe(false);
    expect(session.undo(1).ok).toBe(true);
    expect(session.record.moves).toEqual(['offer', 'decline']);
  });

  test('does not reach the answer to an earlier offer', () => {
    const session = after(['offer', 0], ['accept', 1], ['withdraw', 0], ['offer', 0]);
    expect(session.undo(1)).toMatchObject({ code: 'relied-on' });
  });
});

test('only its own seat is shown a timeout', () => {
  const session = new GameSessionManager({ game: market, setup: { players: 3 }, players: [] });
  session.play('levy', 0);
  const seenBy = (seat: number) => session.feedFor(seat).state.requests.map(({ timeout }) => timeout?.move);
  expect([0, 1, ONLOOKER].map(seenBy)).toEqual([
    [undefined, undefined],
    ['allow', undefined],
    [undefined, undefined],
  ]);
});
