import { describe, expect, test } from 'vitest';
import {
  controlsFor,
  copyDrafts,
  GameSessionManager,
  HumanPlayer,
  HumanPlayerActionCreationManager,
  Planner,
} from '../index.js';
import { climb, ladderConstructors, ROPE } from '../test-support/ladder.js';
import { ladderTable, rest, spyController, spyCreator } from '../test-support/ladder-table.js';
import { PEEK, waitingTable } from '../test-support/narrow-ladder.js';

describe('a displaced draft', () => {
  test('comes back with its steps, even after a second stray click', () => {
    const { manager } = ladderTable();
    const log: string[] = [];
    manager.modify('climb', 1);
    manager.modify('climb', 1);
    manager.modify('peek', true);
    manager.modify('trek', 2);
    manager.restoreDraft();
    expect(manager.state).toMatchObject({
      actionType: 'peek',
      displaced: { actionType: 'climb', draft: [1, 1] },
    });
    manager.registerCreator('peek', spyCreator<boolean>(log, 'peek'));
    manager.registerCreator('climb', spyCreator<number>(log, 'climb'));
    manager.restoreDraft();
    manager.stepBack();
    expect(manager.state).toMatchObject({ draft: [1], displaced: { actionType: 'trek' } });
    expect(log).toEqual(['peek requested', 'peek canceled', 'climb requested']);
  });

  test('is forgotten once another action is confirmed', async () => {
    const { manager, confirm } = ladderTable();
    manager.modify('trek', 1);
    await confirm('climb', 1);
    expect(manager.state.displaced).toBeUndefined();
  });

  test('is not shown to the next person at the screen, and waits for its own', () => {
    const { manager, session } = ladderTable();
    manager.modify('climb', 2);
    for (const _action of [1, 2, 3]) session.play({ type: 'peek' }, 0);
    expect([manager.seat, manager.state.displaced]).toEqual([1, undefined]);
    for (const _action of [1, 2, 3]) session.play({ type: 'peek' }, 1);
    expect(manager.state.displaced).toEqual({ actionType: 'climb', draft: [2] });
  });

  test('is not offered in the next game', () => {
    const { manager, session } = ladderTable();
    manager.modify('climb', 2);
    session.abort();
    void session.run();
    expect(manager.state.displaced).toBeUndefined();
  });

  test('is not one that was discarded, or that its constructor finds not worth keeping', () => {
    const trek = {
      ...ladderConstructors.trek,
      isWorthKeeping: (draft: readonly number[]) => draft.length > 1,
    };
    const { manager } = ladderTable({ constructors: { ...ladderConstructors, trek } });
    manager.modify('trek', 1);
    manager.modify('climb', 1);
    manager.discard();
    expect([manager.state.draft, manager.state.displaced]).toEqual([null, undefined]);
  });
});

test.each([
  ['made out of turn stays open', [], { draft: [2] }],
  ['for a request can be restored', [PEEK, PEEK, PEEK], { draft: null, displaced: { draft: [2] } }],
])('in a manager that replaces another, a draft %s', (_name, rivalsMoves, expected) => {
  const old = waitingTable();
  old.planner.run();
  old.rival(...rivalsMoves);
  old.planner.modify('climb', 2);
  const actionManager = new HumanPlayerActionCreationManager(ladderConstructors);
  copyDrafts(old.manager as never, actionManager as never);
  const { game, record } = old.session;
  const players = [old.session.players[0]!, new HumanPlayer()];
  const session = new GameSessionManager({ game, record, players, actionManager });
  const planner = new Planner(actionManager, session.feedFor(1));
  planner.run();
  void session.run();
  expect(planner.state).toMatchObject(expected);
});

test('a refused click changes nothing, and says why', () => {
  const { manager } = ladderTable();
  expect(manager.tryModify('climb', 1).ok).toBe(true);
  const before = manager.state;
  const refused = [
    manager.tryModify('trek', 9),
    manager.tryModify('trek', 0),
    manager.tryModify('reward', ROPE),
  ];
  expect(refused).toMatchObject([{ code: 'too-far' }, { code: 'no-effect' }, { code: 'no-reward-due' }]);
  expect(manager.state).toBe(before);
});

test('a click that leaves the draft incomplete is not refused, or no draft could begin with one', () => {
  const { manager } = ladderTable();
  manager.modify('peek', true);
  expect(manager.tryModify('peek', false).ok).toBe(true);
  expect(manager.state).toMatchObject({ draft: false, verdict: { code: 'unsure' } });
});

test('undo and redo during a reward still say that the plan was dropped', async () => {
  const { manager, session, confirm } = ladderTable();
  await confirm('climb', 1, 2, 1);
  session.undo();
  session.redo();
  expect(manager.state).toMatchObject({ actionType: 'reward', planDropped: { code: 'interrupted' } });
  expect(manager.state.verdict).toMatchObject({ code: 'no-reward', source: 'turnsmith' });
});

test('core’s reward constructor takes over from one that cannot start', async () => {
  const reward = { ...ladderConstructors.peek, start: () => JSON.parse('{') };
  const { manager, session, errors, confirm } = ladderTable({
    constructors: { ...ladderConstructors, reward } as never,
  });
  await confirm('climb', 1, 2);
  manager.modify('reward', manager.targets('reward')[0]!);
  manager.confirm();
  await rest();
  expect([session.record.moves, errors.length]).toEqual([[climb(1), climb(2), ROPE], 1]);
});

test('the buttons are up to date inside state$', () => {
  const { manager } = ladderTable();
  const pairs: boolean[][] = [];
  manager.state$.subscribe(({ canConfirm }) =>
    pairs.push([canConfirm, manager.actionZones.state.confirm.enabled]),
  );
  manager.modify('climb', 1);
  expect(pairs).toEqual([
    [false, false],
    [true, true],
  ]);
});

describe('one seat’s controls', () => {
  test('show nothing of another seat’s draft or plan, and cannot act for it', () => {
    const { manager } = ladderTable();
    const rival = controlsFor(manager, 1);
    const log: string[] = [];
    const states: unknown[] = [];
    const creator = spyCreator<number>(log, 'zone');
    rival.registerCreator('climb', creator);
    rival.registerController(spyController(log));
    rival.state$.subscribe((state) => states.push(state));
    controlsFor(manager, 0).modify('climb', 1);
    creator.actionModified$.next(2);
    rival.modify('climb', 2);
    rival.actionZones.confirm();
    rival.cancel();
    manager.modify('climb', 1);
    manager.confirm();
    rival.cancelPlan();
    expect(manager.state.plan?.remaining).toEqual([climb(1)]);
    expect(states).toMatchObject([{ view: null, plan: null, verdict: { code: 'not-asked' } }]);
    expect(log).toEqual(['NonInteractive', 'ActionCreation']);
  });

  test('keep their draft when another seat’s last zone leaves', () => {
    const { manager } = ladderTable();
    const registration = controlsFor(manager, 1).registerCreator('climb', spyCreator<number>([], 'zone'));
    manager.modify('climb', 1);
    registration.unsubscribe();
    expect(manager.state.draft).toEqual([1]);
  });

  test('come alive when their seat is asked', async () => {
    const { manager, confirm } = ladderTable();
    const rival = controlsFor(manager, 1);
    await confirm('climb', 2, 2, 2);
    expect([rival.actionZones.state.connected, rival.targets('climb')]).toEqual([true, [1, 2]]);
  });
});
