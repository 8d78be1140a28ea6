import { describe, expect, test, vi } from 'vitest';
import { fixedAction, HumanPlayerActionCreationManager } from '../index.js';
import { ladderTable, rest, spyController, spyCreator } from '../test-support/ladder-table.js';
import { climb, ladderConstructors, ROPE, type Ladder, type LadderMove } from '../test-support/ladder.js';

const fail = () => {
  throw new Error('oops');
};

describe('the action cycle', () => {
  test('tells everyone in the order of the contract', async () => {
    const { manager, human } = ladderTable();
    const log: string[] = [];
    const creator = spyCreator<number>(log, 'climb');
    manager.registerController(spyController(log));
    manager.registerCreator('climb', creator);
    manager.registerCreator('peek', spyCreator<boolean>(log, 'peek'));
    let connected = true;
    manager.actionZones.state$.subscribe((zones) => {
      if (zones.connected !== connected) log.push(zones.connected ? 'connected' : 'disconnected');
      connected = zones.connected;
    });
    human.requestEnded$.subscribe(({ cause }) => log.push(cause));

    manager.requestAction('climb');
    creator.actionModified$.next(2);
    manager.confirm();
    await rest();

    expect(log).toEqual([
      'Interactive',
      'ActionCreation',
      'climb requested',
      'climb confirmed',
      'NonInteractive',
      'disconnected',
      'answered',
      'Interactive',
      'connected',
    ]);
  });

  test('Confirm says what is missing, then why the move is illegal, then turns on', () => {
    const { manager } = ladderTable();
    const reasons: (string | null)[] = [];
    manager.actionZones.state$.subscribe(({ confirm }) => reasons.push(confirm.reason));
    manager.requestAction('climb');
    manager.modify('climb', 9);
    manager.confirm();
    manager.stepBack();
    manager.modify('climb', 1);
    expect(reasons).toEqual([
      'Choose an action first.',
      'Say how far.',
      'Climb one or two rungs.',
      'Say how far.',
      null,
    ]);
  });

  test('another type cancels the open one, and the same type changes nothing', () => {
    const { manager } = ladderTable();
    const log: string[] = [];
    manager.registerCreator('climb', spyCreator<number>(log, 'climb'));
    manager.registerCreator('peek', spyCreator<boolean>(log, 'peek'));
    manager.modify('climb', 1);
    manager.requestAction('climb');
    expect(manager.state.draft).toEqual([1]);
    manager.requestAction('peek');
    expect(log).toEqual(['climb requested', 'climb canceled', 'peek requested']);
  });

  test('a creator is not heard while its type is closed', () => {
    const { manager } = ladderTable();
    const creator = spyCreator<number>([], 'climb');
    manager.registerCreator('climb', creator);
    creator.actionModified$.next(1);
    expect(manager.state.actionType).toBeNull();
  });

  test('a second confirm sends nothing', async () => {
    const { manager, session, confirm } = ladderTable();
    void confirm('climb', 1);
    manager.confirm();
    await rest();
    expect(session.record.moves).toEqual([climb(1)]);
  });

  test('a reward runs the same cycle, and opens again after a cancel', async () => {
    const { manager, session, confirm } = ladderTable();
    const log: string[] = [];
    manager.registerCreator('reward', spyCreator<LadderMove | null>(log, 'reward'));
    await confirm('climb', 1, 2);
    manager.modify('climb', 1);
    expect(manager.state).toMatchObject({
      actionMode: 'RewardSelection',
      actionType: 'reward',
      canConfirm: false,
    });
    expect(manager.actionZones.state.buttons[0]?.reason).toBe('Choose your reward first.');
    manager.cancel();
    manager.modify('reward', manager.targets('reward')[0]!);
    manager.confirm();
    await rest();
    expect(log).toEqual(['reward requested', 'reward canceled', 'reward requested', 'reward confirmed']);
    expect(session.record.moves.at(-1)).toEqual(ROPE);
  });

  test('a request can name its own mode', async () => {
    const { manager, confirm } = ladderTable({ top: 2 });
    await confirm('climb', 1);
    expect(manager.state.actionMode).toBe('summit');
  });

  test('a button says why it is off, and so does Confirm for that action', async () => {
    const { manager, confirm } = ladderTable();
    await confirm('climb', 1, 1);
    manager.actionZones.press('peek');
    expect(manager.state.actionType).toBeNull();
    expect(manager.actionZones.state.buttons.at(-1)).toMatchObject({
      enabled: false,
      reason: 'Peek earlier in your turn.',
    });
    manager.requestAction('peek');
    expect(manager.state.verdict).toMatchObject({ code: 'too-late' });
  });

  test('a pressed button cancels', () => {
    const { manager } = ladderTable();
    manager.actionZones.press('climb');
    expect(manager.actionZones.state.buttons[0]).toMatchObject({ label: 'Climb', pressed: true });
    manager.actionZones.press('climb');
    expect(manager.state.actionType).toBeNull();
  });

  test('targets follow the draft', () => {
    const { manager } = ladderTable({ top: 2 });
    expect(manager.targets('climb')).toEqual([1, 2]);
    manager.modify('climb', 1);
    expect(manager.targets('climb')).toEqual([1]);
  });

  test('two tables share constructors and nothing else', () => {
    const [one, two] = [ladderTable(), ladderTable()];
    one.manager.modify('climb', 1);
    expect(two.manager.state.draft).toBeNull();
  });

  test('an unknown type is an error that names it', () => {
    expect(() => ladderTable().manager.requestAction('toString' as never)).toThrow(
      'no action type "toString"',
    );
  });
});

describe('nothing gets stuck', () => {
  type Table = ReturnType<typeof ladderTable>;

  test.each<[string, (table: Table) => unknown]>([
    ['cancel', ({ manager }) => manager.cancel()],
    ['abort', ({ session }) => session.abort()],
    ['undo', ({ session }) => session.undo()],
    ['dispose', ({ manager }) => manager.dispose()],
    ['an answer from elsewhere', ({ human }) => human.setAction(climb(1))],
  ])('%s cancels the draft once', async (_name, interrupt) => {
    const table = ladderTable();
    await table.confirm('climb', 1);
    const log: string[] = [];
    table.manager.registerCreator('climb', spyCreator<number>(log, 'climb'));
    table.manager.modify('climb', 1);
    interrupt(table);
    expect(log).toEqual(['climb requested', 'climb canceled']);
    expect(table.manager.state).toMatchObject({ draft: null, canConfirm: false });
  });

  test('a creator that joins mid-draft catches up, and the draft lasts until the last one leaves', () => {
    const { manager } = ladderTable();
    const log: string[] = [];
    manager.modify('climb', 1);
    const [first, second] = ['a', 'b'].map((name) =>
      manager.registerCreator('climb', spyCreator<number>(log, name)),
    );
    first!.unsubscribe();
    expect(manager.state.draft).toEqual([1]);
    second!.unsubscribe();
    expect(manager.state.draft).toBeNull();
    expect(log).toEqual(['a requested', 'b requested', 'a canceled', 'b canceled']);
  });

  test('a player that is registered twice is served once, until both have ended', () => {
    const { human } = ladderTable();
    const manager = new HumanPlayerActionCreationManager(ladderConstructors);
    const [first, second] = [manager.registerPlayer(human), manager.registerPlayer(human)];
    manager.modify('climb', 1);
    first.unsubscribe();
    expect(manager.state.canConfirm).toBe(true);
    second.unsubscribe();
    expect(manager.state.playerMode).toBe('NonInteractive');
    expect(human.prompt).not.toBeNull();
  });

  test('dispose ends every registration and observable', () => {
    const { manager } = ladderTable();
    const log: string[] = [];
    const registration = manager.registerController(spyController(log));
    manager.state$.subscribe({ complete: () => log.push('complete') });
    manager.dispose();
    expect(log.slice(2)).toEqual(['NonInteractive', 'complete']);
    expect(registration.closed).toBe(true);
    expect(manager.registerController(spyController(log)).closed).toBe(true);
    expect(manager.participants).toEqual([]);
  });

  test('a participant that throws is reported, and the others still run', () => {
    const { manager, errors } = ladderTable();
    const log: string[] = [];
    manager.registerCreator('climb', { ...spyCreator<number>(log, 'bad'), onActionRequested: fail });
    manager.registerCreator('climb', spyCreator<number>(log, 'good'));
    manager.requestAction('climb');
    expect(log).toEqual(['good requested']);
    expect(errors).toEqual([new Error('oops')]);
  });

  test('an error that no one listens for goes to the console', () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    new HumanPlayerActionCreationManager(ladderConstructors).registerController({
      setPlayerMode: fail,
      setActionMode() {},
    });
    expect(logged).toHaveBeenCalledWith(new Error('oops'));
    logged.mockRestore();
  });

  test.each(['start', 'modify', 'getAction', 'available', 'targets', 'continuePlan'])(
    'a constructor whose %s throws is reported, and another action still works',
    async (member) => {
      const constructors = { ...ladderConstructors, trek: { ...ladderConstructors.trek, [member]: fail } };
      const { manager, session, errors, confirm } = ladderTable({ constructors });
      manager.targets('trek');
      await confirm('trek', 1, 1);
      await confirm('climb', 2);
      expect(errors).toContainEqual(new Error('oops'));
      expect(session.record.moves.at(-1)).toEqual(climb(2));
    },
  );

  test('a call from inside a callback waits until everyone has been told, and sees the committed state', () => {
    const { manager } = ladderTable();
    const log: string[] = [];
    const onActionRequested = () => {
      log.push(`sees ${manager.state.actionType}`);
      manager.cancel();
    };
    manager.registerCreator('climb', { ...spyCreator<number>(log, 'a'), onActionRequested });
    manager.registerCreator('climb', spyCreator<number>(log, 'b'));
    manager.requestAction('climb');
    expect(log).toEqual(['sees climb', 'b requested', 'a canceled', 'b canceled']);
  });

  test('an undo from inside onActionConfirmed does not send the move to the new request', async () => {
    const { manager, session, confirm } = ladderTable();
    await confirm('climb', 1);
    manager.registerCreator('climb', {
      ...spyCreator<number>([], 'a'),
      onActionConfirmed: () => void session.undo(),
    });
    await confirm('climb', 1, 2);
    expect(session.record.moves).toEqual([]);
    expect(manager.state).toMatchObject({ playerMode: 'Interactive', plan: null });
  });
});

test('an action with nothing to choose can be confirmed as soon as it is open, if it is legal', () => {
  const { human } = ladderTable();
  const manager = new HumanPlayerActionCreationManager({
    hop: fixedAction<Ladder>(climb(1)),
    leap: fixedAction<Ladder>(climb(9)),
  });
  manager.registerPlayer(human);
  manager.requestAction('hop');
  expect(manager.state).toMatchObject({ canConfirm: true, actions: [climb(1)] });
  expect(manager.actionZones.state.buttons.map(({ reason }) => reason)).toEqual([
    null,
    'Climb one or two rungs.',
  ]);
});
