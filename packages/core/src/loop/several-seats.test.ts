import { describe, expect, test } from 'vitest';
import { GameSessionManager, guardPlayer, HumanPlayer, HumanPlayerActionCreationManager } from '../index.js';
import { ONLOOKER, Replay, type ActionPlayer, type RefusedMove } from '../index.js';
import { bazaar, bazaarConstructors, bid, BONUSES, grab, type Bazaar } from '../test-support/bazaar.js';
import { ladder } from '../test-support/ladder.js';
import { rest } from '../test-support/ladder-table.js';

const never = () => new Promise<never>(() => {});
const silent: ActionPlayer<Bazaar> = { getActionAsync: never, getRewardAsync: never };

function table(...players: (ActionPlayer<Bazaar> | HumanPlayer<Bazaar>)[]) {
  const manager = new HumanPlayerActionCreationManager(bazaarConstructors);
  const setup = { players: players.length };
  const session = new GameSessionManager({ game: bazaar, setup, players, actionManager: manager });
  const refusals: RefusedMove[] = [];
  session.refusals$.subscribe((refusal) => refusals.push(refusal));
  void session.run();
  const confirm = async (...moves: ReturnType<typeof bid>[]) => {
    for (const move of moves) manager.modify('act', move);
    manager.confirm();
    await rest();
  };
  return { manager, session, refusals, confirm };
}

test('defineGame supplies the first request, and its seat for a move that names none', () => {
  const state = bazaar.apply(bazaar.setup({ players: 3 }), bid(4), 0).state;
  expect(bazaar.request(state)).toEqual({ kind: 'action', seat: 1, turn: 0 });
  expect(bazaar.apply(state, bid(2)).state.bids).toEqual([4, 2, null]);
});

describe('a draft', () => {
  test('survives another seat’s move, and Confirm follows', () => {
    const { manager, session } = table(new HumanPlayer(), silent);
    const calls: string[] = [];
    manager.modify('act', grab(2));
    manager.activity$.subscribe(({ call }) => calls.push(call));
    session.play(grab(2), 1);
    expect(manager.actionZones.state.confirm).toMatchObject({
      code: 'taken',
      refusal: { params: { stall: 2 } },
    });
    expect(manager.targets('act')).toEqual([0, 1, 3].map(grab));
    session.undo(1);
    expect([manager.state.canConfirm, manager.state.draft, calls]).toEqual([true, [grab(2)], []]);
  });

  test('comes back with the rule’s reason if it loses a race, and its plan is void', async () => {
    const { manager, session, refusals } = table(new HumanPlayer(), silent);
    manager.modify('act', grab(2));
    manager.modify('act', bid(1));
    manager.confirm();
    session.play(grab(2), 1);
    await rest();
    expect(refusals).toMatchObject([{ seat: 0, code: 'taken', lostRace: true }]);
    expect(manager.state).toMatchObject({
      draft: [grab(2), bid(1)],
      plan: null,
      planDropped: { code: 'taken' },
    });
  });
});

test('a guarded bot that keeps losing races is at no fault, and stops nothing', async () => {
  const faults: unknown[] = [];
  let losses = 0;
  const unlucky = {
    async getActionAsync() {
      await rest();
      if (losses++ === 12) return never();
      session.play(grab(3), 1);
      setImmediate(() => session.undo(1));
      return grab(3);
    },
  };
  const patient = { getActionAsync: async () => (await rest(), unlucky.getActionAsync()) };
  const { session, refusals } = table(
    guardPlayer(bazaar, patient, { onFault: (fault) => faults.push(fault) }),
    silent,
  );
  while (losses <= 12) await rest();
  expect([faults, refusals.filter(({ lostRace }) => lostRace).length]).toEqual([[], 12]);
  session.abort();
});

describe('a sealed pick', () => {
  test('can be changed until the last one is in', async () => {
    const { session, confirm } = table(new HumanPlayer(), silent, silent);
    await confirm(bid(1));
    session.play(bid(5), 1);
    expect(session.feedFor(0).undo().ok).toBe(true);
    await confirm(bid(3));
    session.play(bid(6), 2);
    expect(session.record).toMatchObject({ movers: [1, 0, 2], moves: [bid(5), bid(3), bid(6)] });
    expect(session.feedFor(0).undo()).toMatchObject({ code: 'nothing-to-undo' });
  });

  test('that is redone last ends the turn like any move', () => {
    const { session } = table(silent, silent);
    const events: string[] = [];
    session.play(bid(1), 0);
    session.undo(0);
    session.play(bid(2), 1);
    session.feedFor(1).events$.subscribe(({ type }) => events.push(type));
    expect(session.feedFor(1).redo().ok).toBe(false);
    expect(session.feedFor(0).redo().ok).toBe(true);
    expect([events, session.state.request?.turn]).toEqual([['sealed', 'opened'], 1]);
  });
});

describe('people who share a screen', () => {
  const one = new HumanPlayer<Bazaar>();
  test.each([
    ['one HumanPlayer', [one, one]],
    ['one each', [new HumanPlayer<Bazaar>(), new HumanPlayer<Bazaar>()]],
  ])('are served one after another, with %s', async (_name, players) => {
    const { manager, session, confirm } = table(...players);
    const served = [];
    for (const move of [grab(1), bid(1), grab(2), bid(2), bid(3)]) {
      served.push(manager.state.request?.seat);
      await confirm(move);
    }
    expect(served).toEqual([0, 0, 1, 1, 1]);
    session.abort();
  });

  test('wait for each other if they were registered by hand', async () => {
    const players = [new HumanPlayer<Bazaar>(), new HumanPlayer<Bazaar>()];
    const manager = new HumanPlayerActionCreationManager(bazaarConstructors);
    for (const player of players) manager.registerPlayer(player);
    const session = new GameSessionManager({ game: bazaar, setup: { players: 2, turns: 1 }, players });
    const run = session.run();
    for (const coins of [1, 2]) {
      manager.modify('act', bid(coins));
      manager.confirm();
    }
    expect((await run).scores).toEqual([1, 2]);
  });
});

test('a pause holds up no one who is being asked', async () => {
  const human = new HumanPlayer<Bazaar>();
  const players = [human, silent];
  const pause = ({ request }: { request: { seat: number } }) => (request.seat === 1 ? never() : undefined);
  const session = new GameSessionManager({ game: bazaar, setup: { players: 2 }, players, pause });
  void session.run();
  session.play(grab(1), 1);
  human.setAction(grab(2));
  await rest();
  expect(human.prompt?.view.stalls).toEqual([null, 1, 0, null]);
});

test('the end of a turn is told to every seat that had it', () => {
  const told: number[] = [];
  const listener = { ...silent, onTurnEnded: (seat: number) => void told.push(seat) };
  const { session } = table(listener, listener);
  session.play(bid(1), 1);
  expect(told).toEqual([]);
  session.play(bid(1), 0);
  expect(told).toEqual([0, 1]);
});

describe('a seat’s feed', () => {
  test('holds no other seat’s bid, reward options or move, and no record before the end', async () => {
    const { session } = table(silent, silent, silent);
    session.play(bid(987), 1);
    session.play(grab(0), 0);
    for (const seat of [2, ONLOOKER]) {
      const feed = session.feedFor(seat);
      expect(JSON.stringify([feed, feed.state, feed.view(), feed.log()])).not.toMatch(/987|71/);
      expect(() => feed.view(1)).toThrow('cannot show seat 1');
      expect(feed.undo().ok).toBe(false);
      await expect(feed.fetchRecord()).rejects.toMatchObject({ name: 'InputError', code: 'not-over' });
    }
    expect(session.feedFor(0).state.request).toMatchObject({ options: BONUSES });
  });

  test('of a replay follows it, and gives the record at the end', async () => {
    const { session } = table(silent, silent);
    for (const seat of [1, 0, 1, 0]) session.play(bid(seat + 1), seat);
    const replay = new Replay(bazaar, await session.feedFor(1).fetchRecord());
    const feed = replay.feedFor(1);
    replay.seek(1);
    expect([feed.view().bid, feed.log().length, feed.isLive, feed.undo().ok]).toEqual([2, 1, false, false]);
  });

  test('is refused to an onlooker if the game has no public view', () => {
    const session = new GameSessionManager({ game: ladder, setup: {}, players: [] });
    expect(() => session.feedFor(ONLOOKER).view()).toThrow('no publicView');
  });
});
