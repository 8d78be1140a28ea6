import type { MoveStore, NewTable, SeatTicket } from '@turnsmith/client';
import { defineGame, fixedAction, HumanPlayer, HumanPlayerActionCreationManager, OK } from '@turnsmith/core';
import type { ActionConstructors, Game, GameOf, SeatFeed, Verdict } from '@turnsmith/core';
import { climb, ladder, ladderConstructors, ROPE } from '@turnsmith/core/test-support/ladder';
import { describe, expect, test } from 'vitest';
import { device, startServer, until } from './test-support/hosting.js';
import { startProxy } from './test-support/lossy-proxy.js';

/** Both seats are asked at once, and may go on adding to one heap. */
const heap = defineGame({
  id: 'heap',
  setup: () => ({ adders: [] as number[] }),
  request: () => ({ kind: 'action', seat: 0, turn: 0 }),
  requests: () => [0, 1].map((seat) => ({ kind: 'action' as const, seat, turn: 0 })),
  view: (state, seat) => ({ ...state, seat }),
  verify: (_view, _move: 'add') => OK,
  apply: ({ adders }, _move: 'add', seat) => ({ state: { adders: [...adders, seat!] } }),
});

/** As a browser's: what comes back has been through JSON. */
function browserStore(): MoveStore {
  let text: string | undefined;
  return { get: () => text && JSON.parse(text), set: (value) => void (text = JSON.stringify(value)) };
}

async function tableOf<C extends ActionConstructors>(
  game: GameOf<C>,
  constructors: C,
  more: Partial<NewTable> = {},
) {
  const { url, port } = await startServer({ games: [game as Game] });
  const seats = [{ name: 'North' }, null];
  const ticket = await device(url).createTable({ game: game.id!, setup: {}, seats, ...more });
  const theirs = await device(url).claimSeat({ table: ticket.table, name: 'South' });
  const feedOf = (seat: SeatTicket) => device(url).open({ game, ...seat });
  const rival = await feedOf(theirs);
  const store = browserStore();
  /** A tab of North's browser, with a line of its own. */
  async function openTab() {
    const line = await startProxy(port);
    const manager = new HumanPlayerActionCreationManager(constructors);
    const connection = device(line.url);
    const player = new HumanPlayer<GameOf<C>>();
    const session = await connection.open({ game, ...ticket, player, actionManager: manager, store });
    session.run().catch(() => {});
    const answered = () => until(() => !session.waiting);
    const unplayed = () => session.unplayed.map(({ kind, moves, reason }) => [kind, moves, reason.message]);
    /** Resolves once what `confirm` sends, or else the server's answer to it, has been lost. */
    const hold = async (lost: 'calls' | 'answers', confirm: () => unknown) => {
      await until(() => rival.state.moveCount === session.state.moveCount);
      const { moveCount } = rival.state;
      line.lose(lost);
      await confirm();
      await until(() => line.hasLost() && (lost === 'calls' || rival.state.moveCount !== moveCount));
    };
    return { line, hold, manager, session, answered, unplayed, close: () => connection.close() };
  }
  return { openTab, store, rival, otherDevice: () => feedOf(ticket) };
}

const ladderTable = (more?: Partial<NewTable>) => tableOf(ladder, ladderConstructors, more);
type Tab = Awaited<ReturnType<Awaited<ReturnType<typeof ladderTable>>['openTab']>>;

function confirmClimbs({ manager }: Tab, ...steps: number[]) {
  for (const rungs of steps) manager.modify('climb', rungs);
  manager.confirm();
}

async function chooseRope({ manager }: Tab) {
  await until(() => manager.state.request?.kind === 'reward');
  manager.modify('reward', ROPE);
  manager.confirm();
}

function send<G extends Game>(feed: SeatFeed<G>, move: Parameters<SeatFeed<G>['send']>[0]) {
  return new Promise<Verdict>((resolve) => feed.send(move, resolve));
}

describe.each(['calls', 'answers'] as const)('when the %s are lost', (lost) => {
  const hold = (tab: Pick<Tab, 'hold'>, confirm: () => unknown) => tab.hold(lost, confirm);

  test.each(['the link comes back', 'the page is opened again'])('a plan is played once %s', async (way) => {
    const { openTab, rival, store } = await ladderTable();
    let tab = await openTab();
    await hold(tab, () => confirmClimbs(tab, 2, 2, 2));
    expect(tab.session.waiting).toEqual({ kind: 'move', moves: [climb(2), climb(2), climb(2)] });
    if (way === 'the link comes back') tab.line.mend();
    else {
      tab.close();
      tab = await openTab();
    }
    await until(() => tab.session.view().turn === 1 && rival.view().turn === 1);
    expect([rival.view().heights, tab.unplayed(), store.get()]).toEqual([[6, 0], [], undefined]);
  });

  test('a second tab plays the plan, and the first neither repeats it nor says that it was lost', async () => {
    const { openTab, rival, store } = await ladderTable();
    const first = await openTab();
    await hold(first, () => confirmClimbs(first, 1, 1));
    const second = await openTab();
    await until(() => second.session.state.moveCount === 2);
    first.line.mend();
    await until(() => first.manager.state.request && rival.state.moveCount === 2);
    expect(first.session.view()).toMatchObject({ heights: [2, 0], actionsLeft: 1 });
    expect([first.unplayed(), second.unplayed(), store.get()]).toEqual([[], [], undefined]);
    expect(first.manager.state).toMatchObject({ plan: null, planDropped: null });
  });

  test('a reward, and the plan after it, are played after a reload', async () => {
    const { openTab, rival } = await ladderTable();
    const first = await openTab();
    confirmClimbs(first, 1, 2, 1);
    await until(() => first.manager.state.request?.kind === 'reward');
    await hold(first, () => chooseRope(first));
    first.close();
    const second = await openTab();
    await until(() => rival.view().turn === 1);
    expect([rival.view().heights, rival.state.moveCount, second.unplayed()]).toEqual([[4, 0], 4, []]);
  });

  test('an undo takes back one action, and not two', async () => {
    const { openTab } = await ladderTable();
    const first = await openTab();
    confirmClimbs(first, 1, 1);
    await until(() => first.session.state.moveCount === 2);
    await hold(first, () => first.session.undo());
    expect(first.session.waiting).toEqual({ kind: 'undo', moves: [] });
    first.close();
    const second = await openTab();
    await second.answered();
    expect([second.session.view().heights, second.unplayed()]).toEqual([[1, 0], []]);
  });

  test('what the clock has overtaken is told of, until the person dismisses it', async () => {
    const { openTab, rival, store } = await ladderTable({ clock: { minutes: 0.05 } });
    const first = await openTab();
    await hold(first, () => confirmClimbs(first, 2, 2));
    first.close();
    await until(() => rival.info.seats[0]!.away);
    const second = await openTab();
    await second.answered();
    const moves = lost === 'calls' ? ['move', [climb(2), climb(2)]] : ['rest', [climb(2)]];
    expect(second.unplayed()).toEqual([[...moves, 'Your time ran out.']]);
    second.close();
    const third = await openTab();
    expect(third.unplayed()).toEqual(second.unplayed());
    third.session.dismissUnplayed();
    expect([third.unplayed(), store.get()]).toEqual([[], undefined]);
  });

  test('where seats move at once, a held move is not played onto a position that has changed', async () => {
    const { openTab, rival } = await tableOf(heap, { add: fixedAction<typeof heap>('add') });
    const tab = await openTab();
    tab.manager.requestAction('add');
    await hold(tab, () => tab.manager.confirm());
    await send(rival, 'add');
    tab.line.mend();
    await tab.answered();
    const isPlayed = lost === 'answers';
    expect(tab.session.view().adders).toEqual(isPlayed ? [0, 1] : [1]);
    expect(tab.unplayed()).toEqual(isPlayed ? [] : [['move', ['add'], 'The game had moved on.']]);
    expect(tab.manager.state.actionType).toBe(isPlayed ? null : 'add');
  });

  test('a plan does not go on from a position that another device has made', async () => {
    const { openTab, otherDevice } = await ladderTable();
    const first = await openTab();
    await hold(first, () => confirmClimbs(first, 1, 1));
    const other = await otherDevice();
    if (lost === 'answers') other.undo();
    await until(() => !other.waiting);
    await send(other, climb(2));
    first.line.mend();
    await first.answered();
    expect([first.session.view().heights, first.manager.state.plan]).toEqual([[2, 0], null]);
    expect(first.unplayed()).toEqual([
      lost === 'calls'
        ? ['move', [climb(1), climb(1)], 'Something else was played for your seat first.']
        : ['rest', [climb(1)], 'The game had moved on.'],
    ]);
  });

  test('a send is settled when its session closes first', async () => {
    const tab = await (await ladderTable()).openTab();
    const verdicts: Verdict[] = [];
    await hold(tab, () => tab.session.send(climb(1), (verdict) => verdicts.push(verdict)));
    tab.close();
    expect(verdicts).toMatchObject([{ ok: false, code: 'unanswered' }]);
  });
});

test.each([0, 1])('a plan that waits for a reward goes on in tab %i, and in no other', async (chooser) => {
  const { openTab, store } = await ladderTable();
  const first = await openTab();
  confirmClimbs(first, 1, 2, 1);
  await until(() => first.manager.state.request?.kind === 'reward');
  const tabs = [first, await openTab()];
  await chooseRope(tabs[chooser]!);
  await until(() => tabs.every(({ session }) => session.view().turn === 1));
  for (const { session, manager, unplayed } of tabs)
    expect([session.view().heights, unplayed(), manager.state.planDropped]).toEqual([[4, 0], [], null]);
  expect(store.get()).toBeUndefined();
});

test('of two tabs that each confirm a move and close, one move is played and the other is told of', async () => {
  const { openTab } = await ladderTable();
  for (const [index, tab] of [await openTab(), await openTab()].entries()) {
    tab.line.lose('calls');
    confirmClimbs(tab, index + 1);
    await until(tab.line.hasLost);
    tab.close();
  }
  const last = await openTab();
  await last.answered();
  expect(last.session.view().heights).toEqual([1, 0]);
  expect(last.unplayed()).toEqual([['move', [climb(2)], 'Something else was played for your seat first.']]);
});

test('an undo that comes too late is told of', async () => {
  const { openTab, otherDevice } = await ladderTable();
  const tab = await openTab();
  confirmClimbs(tab, 1);
  await until(() => tab.session.state.moveCount === 1);
  tab.line.lose('calls');
  tab.session.undo();
  await send(await otherDevice(), climb(1));
  tab.line.mend();
  await tab.answered();
  expect(tab.session.view().heights).toEqual([2, 0]);
  expect(tab.unplayed()).toEqual([['undo', [], 'Something else was played for your seat first.']]);
});

test('a plan whose reward another device chooses is told of', async () => {
  const { openTab, otherDevice } = await ladderTable();
  const tab = await openTab();
  confirmClimbs(tab, 1, 2, 1);
  await until(() => tab.manager.state.request?.kind === 'reward');
  await send(await otherDevice(), ROPE);
  await until(() => tab.manager.state.request?.kind === 'action');
  expect(tab.unplayed()).toEqual([['rest', [climb(1)], 'Something else was played for your seat first.']]);
});

test.each(['cancelPlan', 'undo'] as const)('a plan that %s has ended stays ended', async (way) => {
  const { openTab, store } = await ladderTable();
  const tab = await openTab();
  confirmClimbs(tab, 1, 2, 1);
  await until(() => tab.manager.state.request?.kind === 'reward');
  if (way === 'undo') tab.session.undo();
  else tab.manager.cancelPlan();
  await tab.answered();
  expect([tab.unplayed(), store.get()]).toEqual([[], undefined]);
});

test('a plan whose draft JSON would change is told of, and not judged on a wrong draft', async () => {
  const marked = {
    start: () => new Set([1]),
    modify: (draft: unknown) => draft,
    getAction: () => ({ ok: true, actions: [climb(1), climb(1)] }) as const,
  };
  const { openTab } = await tableOf<ActionConstructors>(ladder, { marked });
  const first = await openTab();
  first.line.lose('calls');
  first.manager.requestAction('marked');
  first.manager.confirm();
  await until(first.line.hasLost);
  first.close();
  const second = await openTab();
  await second.answered();
  expect(second.session.state.moveCount).toBe(1);
  expect(second.unplayed()).toEqual([['rest', [climb(1)], 'It could not be kept when the page closed.']]);
});

test('a store that holds nonsense does not keep its seat from playing', async () => {
  const { openTab, store, rival } = await ladderTable();
  store.set({ confirmed: [null, { id: 'a', step: 3 }], unplayed: [{ kind: 'move' }] });
  const tab = await openTab();
  confirmClimbs(tab, 2);
  await until(() => rival.state.moveCount === 1);
  expect([rival.view().heights, tab.unplayed()]).toEqual([[2, 0], []]);
});
