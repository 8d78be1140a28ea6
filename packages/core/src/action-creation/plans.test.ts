import { expect, test } from 'vitest';
import { ladderTable, rest } from '../test-support/ladder-table.js';
import { climb, ROPE, steadyClimber } from '../test-support/ladder.js';

const thinker = { ...steadyClimber, getActionAsync: () => new Promise<never>(() => {}) };

async function tableAtRungFour(options: Parameters<typeof ladderTable>[0] = {}) {
  const table = ladderTable({ rival: steadyClimber, ...options });
  await table.confirm('climb', 2, 2);
  return table;
}

async function suspendedPlan() {
  const table = ladderTable();
  await table.confirm('climb', 1, 2, 1);
  return table;
}

test('a plan is confirmed once and sent one move to a request', async () => {
  const { manager, session, confirm } = ladderTable();
  const left: unknown[] = [];
  manager.state$.subscribe(({ plan }) => plan && left.push(plan.remaining.length));
  await confirm('climb', 2, 2, 2);
  expect(session.record.moves).toEqual([climb(2), climb(2), climb(2)]);
  expect(left).toEqual([2, 1]);
  expect(manager.state).toMatchObject({ plan: null, planDropped: null, request: { seat: 1 } });
});

test('each step is verified on the preview of the one before', () => {
  const { manager } = ladderTable({ top: 3 });
  manager.modify('climb', 2);
  manager.modify('climb', 2);
  expect(manager.state).toMatchObject({ verdict: { code: 'past-top' }, verifiedSteps: 1 });
});

test('steps past an unknown are provisional, and dropped with the reason if they turn out illegal', async () => {
  const { manager, session, confirm } = await tableAtRungFour();
  manager.modify('trek', 1);
  manager.modify('trek', 9);
  expect(manager.state).toMatchObject({ canConfirm: true, verifiedSteps: 1 });
  await confirm('trek');
  expect(manager.state).toMatchObject({
    playerMode: 'Interactive',
    plan: null,
    planDropped: { code: 'too-far' },
  });
  expect(session.view(0).heights[0]).toBe(5);
});

test('a reward suspends a plan', async () => {
  const { manager, session } = await suspendedPlan();
  expect(manager.state).toMatchObject({ actionType: 'reward', plan: { seat: 0, remaining: [climb(1)] } });
  manager.modify('reward', ROPE);
  manager.confirm();
  await rest();
  expect(session.record.moves).toEqual([climb(1), climb(2), ROPE, climb(1)]);
});

test.each(['undo', 'abort'] as const)('%s drops a plan', async (interrupt) => {
  const { manager, session } = await suspendedPlan();
  session[interrupt]();
  expect(manager.state).toMatchObject({ plan: null, planDropped: { code: 'interrupted' } });
});

test('a person can stop a plan', async () => {
  const { manager } = await suspendedPlan();
  manager.cancelPlan();
  expect(manager.state).toMatchObject({
    plan: null,
    planDropped: { code: 'canceled' },
    actionType: 'reward',
  });
});

test('the end of the turn drops a plan at once, while a bot still thinks', async () => {
  const { manager, confirm } = await tableAtRungFour({ rival: thinker });
  await confirm('climb', 1, 1);
  expect(manager.state).toMatchObject({ plan: null, planDropped: { code: 'turn-ended' } });
});

test('a plan that spans turns runs on until its constructor stops it', async () => {
  const { manager, session, confirm } = await tableAtRungFour();
  await confirm('trek', 1, 2, 2, 2, 2, 2);
  expect(session.view(0).heights).toEqual([11, 6]);
  expect(manager.state.planDropped).toMatchObject({ message: 'You feel dizzy.' });
});

test('the end of the game drops even that plan', async () => {
  const { manager, confirm } = await tableAtRungFour({ top: 5 });
  await confirm('trek', 1, 1);
  expect(manager.state).toMatchObject({ plan: null, planDropped: { code: 'game-over' } });
});

test('a plan belongs to its seat', async () => {
  const { manager, session, confirm } = await tableAtRungFour({ rival: undefined });
  await confirm('trek', 1, 2);
  expect(manager.state).toMatchObject({ request: { seat: 1 }, plan: null });
  await confirm('climb', 2, 2, 2);
  expect(session.view(0).heights).toEqual([7, 6]);
});

test('the next seat is not told why another’s plan was dropped', async () => {
  const { manager, confirm } = await tableAtRungFour({ rival: undefined });
  await confirm('climb', 1, 1);
  expect(manager.state).toMatchObject({ request: { seat: 1 }, plan: null, planDropped: null });
});
