import { createRandom, Planner, type ActionConstructor } from '@turnsmith/core';
import { createHarness, waitingPlayer } from '@turnsmith/testing';
import { expect, test } from 'vitest';
import {
  draftMove,
  inlay,
  inlayActionConstructors,
  type Inlay,
  type InlayActionConstructors,
} from '../index.js';
import { cards, PASS, passes, take } from '../test-support/tables.js';

const TYPES = [...Object.keys(inlayActionConstructors), 'reward'] as (keyof InlayActionConstructors)[];

/** Inlay's constructors, with each call and its arguments written to `trace`. */
function traced(trace: unknown[]): InlayActionConstructors {
  const spyOn = (type: string, rules: ActionConstructor) =>
    Object.entries(rules).map(([name, member]: [string, unknown]) => {
      if (typeof member !== 'function') return [name, member];
      const spy = (...args: unknown[]): unknown => {
        trace.push(`${type}.${name} ${JSON.stringify(args)}`);
        return member(...args);
      };
      return [name, spy];
    });
  const entries = Object.entries(inlayActionConstructors);
  return Object.fromEntries(entries.map(([type, rules]) => [type, Object.fromEntries(spyOn(type, rules))]));
}

/** All that a UI of its own hears in a random game, in which the person also presses things out of turn. */
async function traceOf(game: Inlay, hasPlanner = false) {
  const [heard, constructorCalls]: [unknown[], unknown[]] = [[], []];
  const setup = { players: 2, seed: 1, deck: [...cards('W', 12), ...cards('B', 12)] };
  const table = createHarness({
    game,
    constructors: traced(constructorCalls),
    setup,
    players: { 1: waitingPlayer },
  });
  const { manager, session, human } = table;
  const recorders = TYPES.map((type) => table.addRecorder(type));
  manager.activity$.subscribe((activity) => heard.push(activity));
  manager.state$.subscribe((state) => heard.push(state));
  manager.actionZones.state$.subscribe((state) => heard.push(state));
  human.actionRequested$.subscribe(({ request }) => heard.push(request));
  human.promptRefreshed$.subscribe(({ request }) => heard.push(request));
  human.requestEnded$.subscribe((end) => heard.push(end));
  const planner = new Planner(manager, session.feedFor(0));
  if (hasPlanner) planner.run();

  const random = createRandom(1);
  let planned = 0;
  while (session.state.request) {
    const { seat } = session.state.request;
    const move = game.sampleMove(session.view(seat), random);
    if (seat === 0) {
      draftMove(manager, move);
      await table.confirm();
      continue;
    }
    for (const controls of [manager, planner]) controls.modify('takePiece', { piece: 'O1' });
    planned += planner.state.actions.length;
    planner.cancel();
    await table.play(seat, move);
  }
  return { heard, calls: recorders.map(({ calls }) => calls), constructorCalls, planned };
}

test('a UI without a planner, and its constructors, hear the same as in a game without turnAhead', async () => {
  const plain = await traceOf({ ...inlay, turnAhead: undefined });
  expect(plain.heard.length).toBeGreaterThan(200);
  expect(await traceOf(inlay)).toEqual(plain);

  const beside = await traceOf(inlay, true);
  expect([plain.planned, beside.planned > 10]).toEqual([0, true]);
  expect([beside.heard, beside.calls]).toEqual([plain.heard, plain.calls]);
});

const constructors = inlayActionConstructors;

test('in Relay a seat plans for the side that it will hold, also once it has finished before the other holder', async () => {
  const players = Object.fromEntries([0, 2, 3, 4].map((seat) => [seat, waitingPlayer]));
  const setup = { players: 5, seed: 1, relay: true };
  const table = createHarness({ game: inlay, constructors, setup, players, planAhead: true });
  const [left, , , right] = table.view().rows.white.map((puzzle) => ({ puzzle: puzzle!.id }));
  table.modify('takePuzzle', right!);
  expect(table.state().verdict).toMatchObject({ code: 'other-side', params: { side: 'left' } });
  table.modify('takePuzzle', left!);
  for (const seat of [0, 2, 0, 2, 0, 2]) await table.play(seat, PASS);
  await table.confirm();
  expect(table.sent).toEqual([take(left!.puzzle)]);

  table.modify('pass', { rest: true });
  await table.confirm();
  table.modify('takePuzzle', { deck: 'white' });
  expect(table.state().verdict).toMatchObject({ code: 'left-draws' });
  expect(table.session.undo(1).ok).toBe(true);
  expect(table.state()).toMatchObject({ actionType: null, view: { actionsLeft: 1 } });
});

test('a draft outlives the phase that it was made for, and says why it no longer holds', async () => {
  const players = Object.fromEntries([0, 1, 3, 4].map((seat) => [seat, waitingPlayer]));
  const setup = { players: 5, relay: true, shuffle: false, deck: [...cards('W', 9), ...cards('B', 7)] };
  const [moves, movers] = [passes(15), [0, 2, 1, 3, 2].flatMap((seat) => [seat, seat, seat])];
  // Nothing but passes would end the game too soon.
  moves[0] = moves[6] = moves[12] = { type: 'takePiece', piece: 'O1' };
  const table = createHarness({ game: inlay, constructors, setup, moves, movers, players, planAhead: true });
  table.request('takePiece');
  expect(table.state()).toMatchObject({ actionMode: 'ActionCreation', verdict: { code: 'not-yet' } });
  await table.play(4, take('B4'));
  expect(table.state()).toMatchObject({
    actionType: 'takePiece',
    actionMode: 'finishingTouches',
    verdict: { code: 'touches-only' },
  });
});
