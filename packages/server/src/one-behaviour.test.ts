import { GameSessionManager, HumanPlayer, HumanPlayerActionCreationManager, Planner } from '@turnsmith/core';
import type { SeatControls, SeatFeed, Verdict } from '@turnsmith/core';
import { climb, ladder, ladderConstructors, ROPE } from '@turnsmith/core/test-support/ladder';
import type { Ladder, LadderMove } from '@turnsmith/core/test-support/ladder';
import { NEVER } from 'rxjs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { device, sitWithManager, startServer, until } from './test-support/hosting.js';

/** The ladder, with a turn to plan for, and a view that gains a first member once someone has climbed. */
const game: Ladder = {
  ...ladder,
  view: (state, seat) => ({ ...(state.heights[0]! > 0 && { hasBegun: true }), ...ladder.view(state, seat) }),
  turnAhead: (view) => ({ view: { ...view, turn: view.turn + 1, actionsLeft: 3, giftOpen: false } }),
};
const setup = { top: 7 };

/** Seat 0 is the person's. `rival` is seat 1's feed. */
interface Seat {
  readonly manager: HumanPlayerActionCreationManager<typeof ladderConstructors>;
  readonly feed: SeatFeed<Ladder>;
  readonly rival: SeatFeed<Ladder>;
  readonly run: Promise<unknown>;
}

function localSeat(): Seat {
  const manager = new HumanPlayerActionCreationManager(ladderConstructors);
  const players = [new HumanPlayer<Ladder>(), { getActionAsync: () => new Promise<never>(() => {}) }];
  const session = new GameSessionManager({ game, setup, players, actionManager: manager });
  onTestFinished(() => session.abort());
  return { manager, feed: session.feedFor(0), rival: session.feedFor(1), run: session.run() };
}

async function remoteSeat(): Promise<Seat> {
  const { url } = await startServer({ games: [game] });
  const ticket = await device(url).createTable({ game: 'ladder', setup, seats: [{ name: 'North' }, null] });
  const theirs = await device(url).claimSeat({ table: ticket.table, name: 'South' });
  const { actionManager, session, run } = await sitWithManager(url, game, ladderConstructors, ticket);
  run.catch(() => {});
  return { manager: actionManager, feed: session, rival: await device(url).open({ game, ...theirs }), run };
}

const send = (feed: SeatFeed<Ladder>, move: LadderMove) =>
  new Promise<Verdict>((resolve) => feed.send(move, resolve));

test('a remote player whose move is overtaken by the end of the game is still told of that end', async () => {
  const { url } = await startServer({ games: [game] });
  const seats = [{ name: 'North' }, null];
  const ticket = await device(url).createTable({ game: 'ladder', setup: { top: 1 }, seats });
  await device(url).claimSeat({ table: ticket.table, name: 'South' });
  const told: unknown[] = [];
  const player = {
    getActionAsync: async () => climb(1),
    onTurnEnded: (seat: number, gameOver: boolean) => void told.push([seat, gameOver]),
  };
  const connection = device(url);
  const other = await connection.open({ game, ...ticket });
  const session = await connection.open({ game, ...ticket, player });
  session.refusals$.subscribe(() => told.push('refused'));
  other.send(climb(1));
  await session.run();
  expect(told).toEqual(['refused', [0, true]]);
});

describe.each([
  ['a local seat', localSeat, false],
  ['a seat that plans ahead', localSeat, true],
  ['a remote seat', remoteSeat, false],
  ['a remote seat that plans ahead', remoteSeat, true],
])('%s', (_name, createSeat, plansAhead) => {
  async function sitDown() {
    const seat = await createSeat();
    const { manager, feed, rival } = seat;
    const planner = plansAhead ? new Planner(manager, feed) : undefined;
    planner?.run();
    const controls: SeatControls<typeof ladderConstructors> = planner ?? manager;
    const reached = (moveCount: number) =>
      until(() => feed.state.moveCount === moveCount && rival.state.moveCount === moveCount);
    const askedAt = async (moveCount: number) => {
      await reached(moveCount);
      await until(() => manager.state.request);
    };
    const play = (...steps: number[]) => {
      for (const rungs of steps) controls.modify('climb', rungs);
      controls.confirm();
    };
    return { ...seat, controls, reached, askedAt, play };
  }

  test('tells its participants of a move in the same order', async () => {
    const { controls, play, askedAt } = await sitDown();
    const heard: string[] = [];
    const hear = (call: string) => void heard.push(call);
    controls.registerController({ setPlayerMode: hear, setActionMode: hear });
    controls.registerCreator('climb', {
      actionModified$: NEVER,
      onActionRequested: () => hear('requested'),
      onActionCanceled: () => hear('canceled'),
      onActionConfirmed: () => hear('confirmed'),
    });
    play(1);
    await askedAt(1);
    expect(heard.join(' ')).toBe('Interactive ActionCreation requested confirmed NonInteractive Interactive');
  });

  test('has calls that work apart from their object', async () => {
    const { controls } = await sitDown();
    const { modify, cancel, restoreDraft } = controls;
    modify('climb', 2);
    cancel();
    expect(controls.state.draft).toBeNull();
    restoreDraft();
    expect(controls.state.draft).toEqual([2]);
  });

  test('plays a plan on after its reward', async () => {
    const { controls, feed, play, askedAt, reached } = await sitDown();
    play(1, 2, 1);
    await askedAt(2);
    controls.modify('reward', ROPE);
    controls.confirm();
    await reached(4);
    expect([feed.view().heights, controls.state.plan, controls.state.planDropped]).toEqual([
      [4, 0],
      null,
      null,
    ]);
  });

  test('drops a plan on undo, and says so', async () => {
    const { controls, feed, play, askedAt } = await sitDown();
    play(1, 2, 1);
    await askedAt(2);
    feed.undo();
    await askedAt(1);
    expect(controls.state).toMatchObject({ plan: null, planDropped: { code: 'interrupted' } });
  });

  test('emits a move’s events once, and not again on redo, and neither does its rival', async () => {
    const { feed, rival, play, askedAt } = await sitDown();
    const emitted = [feed, rival].map(({ entries$ }) => {
      const indexes: number[] = [];
      entries$.subscribe(({ index }) => indexes.push(index));
      return indexes;
    });
    play(1);
    await askedAt(1);
    feed.undo();
    await askedAt(0);
    feed.redo();
    await askedAt(1);
    play(1);
    await askedAt(2);
    feed.undo();
    await askedAt(1);
    feed.undo();
    await askedAt(0);
    play(2);
    await askedAt(1);
    expect(emitted).toEqual([
      [0, 1, 0],
      [0, 1, 0],
    ]);
  });

  test('shows a view with its keys in the game’s order', async () => {
    const { controls, feed, play, askedAt } = await sitDown();
    play(1);
    await askedAt(1);
    const text = JSON.stringify(game.view(game.apply(game.setup(setup), climb(1)).state, 0));
    expect([JSON.stringify(feed.view()), JSON.stringify(controls.state.view)]).toEqual([text, text]);
  });

  test('judges a draft by the game’s own view, whatever a UI does to its copy', async () => {
    const { controls } = await sitDown();
    controls.state.view!.heights[0] = setup.top;
    controls.modify('climb', 1);
    expect(controls.state.canConfirm).toBe(true);
  });

  test.each([
    ['an undo', (feed: SeatFeed<Ladder>) => feed.undo(), 0],
    ['a move that is sent past its player', (feed: SeatFeed<Ladder>) => feed.send(climb(1)), 2],
  ])('can restore the draft that %s has canceled', async (_cause, interrupt, moveCount) => {
    const { controls, feed, play, askedAt } = await sitDown();
    play(1);
    await askedAt(1);
    controls.modify('climb', 2);
    interrupt(feed);
    await askedAt(moveCount);
    expect(controls.state.draft).toBeNull();
    controls.restoreDraft();
    expect(controls.state).toMatchObject({ draft: [2], canConfirm: true });
  });

  test('is told why a move that it sends is refused', async () => {
    const { feed, rival } = await sitDown();
    expect([await send(feed, climb(9)), await send(rival, climb(1))]).toMatchObject([
      { code: 'too-far' },
      { code: 'not-asked' },
    ]);
  });

  test('is asked again after its rival’s turn, and its run ends with the game', async () => {
    const { controls, rival, run, play, askedAt, reached } = await sitDown();
    play(2, 2, 2);
    await reached(3);
    expect(controls.state.ahead !== undefined).toBe(plansAhead);
    for (const rungs of [2, 2, 2]) await send(rival, climb(rungs));
    await askedAt(6);
    expect(controls.state.actionMode).toBe('summit');
    play(1);
    expect(await run).toEqual({ scores: [7, 6], winners: [0] });
    expect(controls.state.playerMode).toBe('NonInteractive');
  });
});
