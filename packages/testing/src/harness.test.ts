import { GameSessionManager } from '@turnsmith/core';
import {
  climb,
  ladder,
  ladderConstructors,
  ROPE,
  type LadderMove,
} from '@turnsmith/core/test-support/ladder';
import { expect, test } from 'vitest';
import { createHarness, scriptedPlayer, stateAt } from './index.js';

const start = { game: ladder, constructors: ladderConstructors, setup: {} };

test('starts at a chosen state, after chosen moves', () => {
  const state = { ...stateAt(ladder, { setup: {} }), heights: [8, 9] };
  expect(createHarness({ ...start, state, moves: [climb(2)] }).view().heights).toEqual([10, 9]);
  expect(() => createHarness({ ...start, moves: [climb(1), climb(5)] })).toThrow(
    /Move 2.*Climb one or two rungs/,
  );
});

test('confirm returns when the person is asked again, past plans and scripted players', async () => {
  const table = createHarness({
    ...start,
    players: { 1: scriptedPlayer([climb(2), climb(1), ROPE, climb(1)]) },
  });
  table.modify('climb', 2, 2, 2);
  await table.confirm();
  expect(table.view().heights).toEqual([6, 4]);
  expect(table.sent).toEqual([climb(2), climb(2), climb(2)]);
});

test('confirm returns at the end of the game', async () => {
  const table = createHarness({ ...start, setup: { top: 2 } });
  table.modify('climb', 2);
  await table.confirm();
  expect(table.session.state.outcome?.winners).toEqual([0]);
});

test('a step that cannot be taken fails with the reason', async () => {
  const table = createHarness(start);
  table.modify('climb', 7);
  await expect(table.confirm()).rejects.toThrow('Cannot confirm: Climb one or two rungs. (too-far)');
  expect(() => table.request('reward')).toThrow('the game asks for an action');
  const late = createHarness({ ...start, moves: [climb(1), climb(1)] });
  expect(() => late.request('peek')).toThrow('Peek earlier in your turn.');
});

test.each<[string, LadderMove[]]>([
  ['Climb one or two rungs.', [climb(7)]],
  ['its script has ended', [climb(1)]],
])('a script that fails says: %s', async (reason, script) => {
  await expect(createHarness({ ...start, players: { 0: scriptedPlayer(script) } }).settled()).rejects.toThrow(
    reason,
  );
});

test('an error of a participant fails the step that caused it', () => {
  const table = createHarness(start);
  table.addRecorder('climb').onActionRequested = () => {
    throw new Error('oops');
  };
  expect(() => table.request('climb')).toThrow('oops');
});

test('a recorder shows which callbacks came in which order', async () => {
  const table = createHarness(start);
  const zone = table.addRecorder('climb');
  table.request('climb');
  zone.emit(1);
  await table.confirm();
  expect(zone.calls).toEqual([
    'setPlayerMode(Interactive)',
    'setActionMode(ActionCreation)',
    'onActionRequested',
    'onActionConfirmed',
    'setPlayerMode(NonInteractive)',
    'setPlayerMode(Interactive)',
  ]);
});

test('the opening moves are in the log, and can be undone', () => {
  const table = createHarness({ ...start, moves: [climb(2)] });
  expect(table.session.logFor(0)).toHaveLength(1);
  expect(table.session.undo().ok).toBe(true);
});

test('the view is the person’s, also when a bot has seat 0', async () => {
  const table = createHarness({ ...start, players: [scriptedPlayer([climb(2), climb(2), climb(2)]), null] });
  await table.settled();
  expect(table.view().seat).toBe(1);
});

test.each([
  ['changed its draft', { modify: (draft: number[], rungs: number) => (draft.push(rungs), draft) }],
  ['must return propose(…)', { getAction: () => climb(1) }],
])('a constructor that %s is named', (message, flaw) => {
  const constructors = { climb: { ...ladderConstructors.climb, ...flaw } as typeof ladderConstructors.climb };
  expect(() => createHarness({ ...start, constructors }).modify('climb', 1)).toThrow(message);
});

test('a request that is withdrawn at once uses up no scripted move', async () => {
  const session = new GameSessionManager({
    game: ladder,
    setup: { top: 2 },
    players: [scriptedPlayer([climb(2)])],
  });
  void session.run();
  session.abort();
  expect((await session.run()).winners).toEqual([0]);
});
