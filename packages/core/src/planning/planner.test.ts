import { describe, expect, test } from 'vitest';
import { GameSessionManager, HumanPlayer, HumanPlayerActionCreationManager, Planner } from '../index.js';
import { bazaar, bazaarConstructors, bid, grab, type Bazaar } from '../test-support/bazaar.js';
import { rest, spyController, spyCreator } from '../test-support/ladder-table.js';
import { climb, ladder, ROPE, type Ladder } from '../test-support/ladder.js';
import { narrowLadder, PEEK, waitingTable } from '../test-support/narrow-ladder.js';

function planning(options?: Parameters<typeof waitingTable>[0]) {
  const table = waitingTable(options);
  const heard: string[] = [];
  table.planner.registerController(spyController(heard));
  const zone = spyCreator<number>(heard, 'climb');
  const registration = table.planner.registerCreator('climb', zone);
  const running = table.planner.run();
  return { ...table, heard, zone, registration, running };
}

describe('out of turn', () => {
  test('a legal draft keeps Confirm off, with the reason, and the manager knows nothing of it', async () => {
    const { planner, manager, session, zone } = planning();
    const before = manager.state;
    planner.actionZones.press('climb');
    zone.actionModified$.next(2);
    expect(planner.state).toMatchObject({ draft: [2], canConfirm: false, ahead: { verdict: { ok: true } } });
    expect(planner.actionZones.state.confirm).toMatchObject({
      enabled: false,
      reason: 'It is not your turn yet.',
      refusal: { code: 'not-yet', source: 'turnsmith' },
    });
    planner.confirm();
    planner.actionZones.confirm();
    await rest();
    expect(manager.state).toBe(before);
    expect([session.state.moveCount, planner.state.draft]).toEqual([0, [2]]);
  });

  test('buttons, targets and tryModify go by the turn to come', () => {
    const { planner, rival } = planning();
    rival(climb(1), PEEK);
    expect(planner.state.view).toMatchObject({ turn: 1, actionsLeft: 3 });
    expect(planner.actionZones.state.buttons.map(({ enabled }) => enabled)).toEqual([true, true, true]);
    expect(planner.targets('climb')).toEqual([2]);
    expect(planner.tryModify('climb', 1)).toMatchObject({ code: 'taken' });
    expect([planner.tryModify('climb', 2).ok, planner.state.draft]).toEqual([true, [2]]);
    expect(() => planner.requestAction('jump' as never)).toThrow('There is no action type "jump".');
  });

  test('a draft that another’s move spoils says why, is kept, and mends by itself', () => {
    const { planner, rival } = planning();
    planner.modify('climb', 1);
    rival(climb(1));
    expect(planner.state).toMatchObject({ draft: [1], verdict: { code: 'taken' } });
    rival(climb(1));
    expect(planner.state).toMatchObject({ draft: [1], verdict: { code: 'not-yet' } });
  });

  test('the rival’s undo has the draft judged again', () => {
    const { planner, rival, session } = planning();
    planner.modify('climb', 1);
    rival(climb(1));
    session.undo(0);
    expect(planner.state).toMatchObject({ draft: [1], ahead: { verdict: { ok: true } } });
  });

  test('a creator that joins is told at once, and the last one’s leaving cancels', () => {
    const { planner, heard, registration } = planning();
    planner.modify('climb', 1);
    heard.length = 0;
    const late = planner.registerCreator('climb', spyCreator<number>(heard, 'late'));
    registration.unsubscribe();
    expect(planner.state.draft).toEqual([1]);
    late.unsubscribe();
    expect([planner.state.draft, heard]).toEqual([
      null,
      ['late requested', 'climb canceled', 'late canceled'],
    ]);
  });
});

describe('when the turn comes', () => {
  test('the draft is there, ready and not sent, and its zone hears one cycle', async () => {
    const { planner, manager, session, rival, heard } = planning();
    planner.modify('climb', 1);
    const drafts: unknown[] = [];
    planner.state$.subscribe(({ draft }) => drafts.push(draft));
    rival(PEEK, PEEK, PEEK);
    await rest();
    expect(drafts).not.toContain(null);
    expect(planner.state).toBe(manager.state);
    expect(manager.state).toMatchObject({ draft: [1], canConfirm: true });
    expect([planner.state.ahead, session.state.moveCount]).toEqual([undefined, 3]);

    planner.confirm();
    expect(heard.slice(2)).toEqual(['Interactive', 'climb requested', 'climb confirmed', 'NonInteractive']);
    expect(planner.state.ahead).toBeUndefined();
    await rest();
    expect(session.record.moves.slice(3)).toEqual([climb(1)]);
  });

  test('its steps back and the draft that it displaced come too', () => {
    const { planner, rival } = planning();
    planner.modify('trek', 2);
    planner.modify('climb', 1);
    planner.modify('climb', 1);
    rival(PEEK, PEEK, PEEK);
    planner.stepBack();
    expect(planner.state.draft).toEqual([1]);
    planner.restoreDraft();
    expect(planner.state).toMatchObject({ actionType: 'trek', draft: [2], canConfirm: true });
  });

  test('a spoilt draft still says why', () => {
    const { planner, rival } = planning();
    planner.modify('climb', 1);
    rival(PEEK, PEEK, climb(1));
    expect(planner.state).toMatchObject({ draft: [1], canConfirm: false, verdict: { code: 'taken' } });
  });

  test('the draft lasts through the session’s pause, and Confirm waits for its end', async () => {
    let resume = () => {};
    const { planner, rival } = planning({ pause: () => new Promise((resolve) => (resume = resolve)) });
    planner.modify('climb', 1);
    rival(PEEK, PEEK, PEEK);
    planner.modify('climb', 1);
    expect(planner.state).toMatchObject({ draft: [1, 1], verdict: { code: 'not-yet' } });
    resume();
    await rest();
    expect(planner.state).toMatchObject({ draft: [1, 1], canConfirm: true });
  });

  test('a turn that is played for the seat puts the draft aside until the next', () => {
    const { planner, session, rival } = planning({ pause: () => new Promise(() => {}) });
    planner.modify('climb', 1);
    rival(PEEK, PEEK, PEEK);
    session.play(PEEK, 1);
    expect(planner.state.ahead).toBeUndefined();
    session.play(PEEK, 1);
    session.play(PEEK, 1);
    expect(planner.state).toMatchObject({ draft: [1], verdict: { code: 'not-yet' } });
  });

  test('in the moment before it, a modification counts and a confirm does not', async () => {
    const { planner, session, rival } = planning();
    planner.modify('climb', 1);
    const pressing = planner.state$.subscribe(({ request, ahead }) => {
      if (!ahead || request?.turn !== 1) return;
      pressing.unsubscribe();
      planner.modify('climb', 1);
      planner.confirm();
    });
    rival(PEEK, PEEK, PEEK);
    await rest();
    expect([planner.state.draft, session.state.moveCount]).toEqual([[1, 1], 3]);
  });

  test('a reward that comes first leaves the draft for the action after it', async () => {
    const game: Ladder = {
      ...narrowLadder,
      apply(state, move, seat) {
        const next = ladder.apply(state, move, seat);
        return { ...next, state: { ...next.state, giftOpen: next.state.turn > state.turn } };
      },
    };
    const { planner, rival } = planning({ game });
    planner.modify('climb', 2);
    rival(PEEK, PEEK, PEEK);
    expect(planner.state.actionType).toBe('reward');
    planner.modify('reward', ROPE);
    planner.confirm();
    await rest();
    expect(planner.state).toMatchObject({ draft: [2], canConfirm: true });
  });
});

describe('the draft is canceled', () => {
  const lastChance: Ladder = {
    ...narrowLadder,
    turnAhead: (view) => (view.heights[0]! > 0 ? null : narrowLadder.turnAhead!(view)),
  };
  test.each<[string, Parameters<typeof planning>[0], (table: ReturnType<typeof planning>) => void]>([
    ['when the game ends', { top: 2 }, ({ rival }) => rival(climb(2))],
    ['when the seat will have no turn', { game: lastChance }, ({ rival }) => rival(climb(2))],
    ['on abort', {}, ({ session }) => session.abort()],
    ['with the manager', {}, ({ manager }) => manager.dispose()],
    ['when the planner stops', {}, ({ running }) => running.unsubscribe()],
  ])('%s', (_when, options, end) => {
    const table = planning(options);
    table.planner.modify('climb', 1);
    end(table);
    table.planner.modify('climb', 1);
    expect(table.planner.state).toMatchObject({ draft: null, verdict: { code: 'not-asked' } });
    expect(table.heard.filter((call) => call.startsWith('climb'))).toEqual([
      'climb requested',
      'climb canceled',
    ]);
  });

  test('when the seat takes back the move before it', async () => {
    const game: Bazaar = { ...bazaar, turnAhead: (view) => ({ view }) };
    const manager = new HumanPlayerActionCreationManager(bazaarConstructors);
    const players = [new HumanPlayer<Bazaar>(), { getActionAsync: () => new Promise<never>(() => {}) }];
    const session = new GameSessionManager({ game, setup: { players: 2 }, players, actionManager: manager });
    const planner = new Planner(manager, session.feedFor(0));
    planner.run();
    void session.run();
    planner.modify('act', bid(1));
    planner.confirm();
    await rest();
    planner.modify('act', grab(2));
    expect(planner.state.ahead?.verdict.ok).toBe(true);
    expect(session.undo(0).ok).toBe(true);
    expect(planner.state).toMatchObject({ draft: null, verdict: { code: 'no-action' } });
  });
});

test('two planners of a seat share its draft, which lasts until both have stopped', () => {
  const { planner, manager, session, running, heard } = planning();
  const other = new Planner(manager, session.feedFor(1));
  const otherRunning = other.run();
  other.modify('climb', 1);
  expect(planner.state.draft).toEqual([1]);
  running.unsubscribe();
  expect([planner.state.draft, other.state.draft]).toEqual([null, [1]]);
  expect(heard.slice(3)).toEqual(['climb requested', 'climb canceled', 'NonInteractive']);
  otherRunning.unsubscribe();
  expect(other.state.draft).toBeNull();
});

test('a game without turnAhead is not planned for', () => {
  const { planner, heard } = planning({ game: ladder });
  planner.modify('climb', 1);
  expect([planner.state.draft, heard]).toEqual([null, ['NonInteractive', 'ActionCreation']]);
});

test('a turnAhead that throws is reported, and the turn still comes', () => {
  const turnAhead = () => {
    throw new Error('No idea.');
  };
  const { planner, manager, rival } = waitingTable({ game: { ...ladder, turnAhead } });
  const errors: unknown[] = [];
  manager.errors$.subscribe((error) => errors.push(error));
  planner.run();
  expect(errors).toEqual([new Error('No idea.')]);
  rival(PEEK, PEEK, PEEK);
  planner.modify('climb', 1);
  expect(planner.state.canConfirm).toBe(true);
});

test('a plan that runs on into the next turn leaves no room for a draft', async () => {
  const { planner, rival } = planning();
  rival(PEEK, PEEK, PEEK);
  for (const rungs of [2, 2, 1, 2]) planner.modify('trek', rungs);
  planner.confirm();
  await rest();
  planner.modify('climb', 1);
  expect(planner.state).toMatchObject({ draft: null, verdict: { code: 'plan-running' } });
});
