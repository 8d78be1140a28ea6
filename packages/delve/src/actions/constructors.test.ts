import { GameSessionManager, HumanPlayer, HumanPlayerActionCreationManager } from '@turnsmith/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { delve, delveActionConstructors, tracePath, type Delve, type DelveSetup } from '../index.js';
import type { StepMove } from '../index.js';
import { movesOf } from '../test-support/crawl.js';

async function sitDown(map: string | string[], options: DelveSetup = {}) {
  const manager = new HumanPlayerActionCreationManager(delveActionConstructors);
  const players = [new HumanPlayer<Delve>()];
  const setup = { map, seed: 1, ...options };
  const session = new GameSessionManager({ game: delve, setup, players, actionManager: manager });
  void session.run();
  onTestFinished(() => session.abort());
  // The loop runs on promises alone, so it is idle once the event loop has turned.
  const idle = () => new Promise((resolve) => setImmediate(resolve));
  await idle();
  return {
    manager,
    session,
    view: () => session.view(0),
    click: (x: number, y = 0) => manager.modify('path', { type: 'route', to: { x, y } }),
    press: (script: string, type: 'path' | 'step' = 'path') =>
      movesOf(script).forEach((move) => manager.modify(type, move as StepMove)),
    confirm: () => (manager.confirm(), idle()),
  };
}

describe('a path', () => {
  test('stops when a longer stride would make its last move waste a turn', async () => {
    const { press, confirm, view, manager } = await sitDown('@kc..........>');
    press('ee.eeee');
    await confirm();
    manager.modify('reward', movesOf('S')[0]!);
    await confirm();
    expect(view().turn).toBe(1);
    expect(manager.state.planDropped?.code).toBe('longer-stride');
  });

  test('ends the turn even if it is short', async () => {
    const { press, confirm, view, session } = await sitDown('@....>');
    press('ee');
    await confirm();
    expect(session.record.moves).toEqual(movesOf('ee/'));
    press('eww');
    await confirm();
    expect([session.record.moves.slice(3), view().turn]).toEqual([movesOf('eww'), 2]);
  });

  test('is refused with the reason at a chest with no key, and one more key replaces the bad step', async () => {
    const { press, manager } = await sitDown('>@.c');
    press('ee');
    expect(manager.state).toMatchObject({
      canConfirm: false,
      verifiedSteps: 1,
      verdict: { code: 'needs-key' },
    });
    press('w');
    expect(manager.state).toMatchObject({ canConfirm: true, actions: movesOf('ew/') });
  });

  test('counts a key on the way, and goes on after the treasure', async () => {
    const { click, confirm, manager, view } = await sitDown('>@.k.c');
    click(5);
    expect(manager.state).toMatchObject({ canConfirm: true, actions: movesOf('eeee./'), verifiedSteps: 5 });
    await confirm();
    expect(manager.state.actionMode).toBe('RewardSelection');
    manager.modify('reward', { type: 'takeTreasure', treasure: 'life' });
    await confirm();
    expect(view()).toMatchObject({ turn: 2, hero: { x: 5, lives: 4 } });
  });

  test('opens and searches a solid chest from beside it', async () => {
    const { click, manager } = await sitDown('>@kc', { solidChests: true });
    click(3);
    expect(manager.state.actions).toEqual(movesOf('eee'));
  });

  test('is judged on what the hero knows, and dropped where the dark proves it wrong', async () => {
    const { press, confirm, manager, view } = await sitDown('>@....#');
    press('eeeee');
    expect(manager.state.canConfirm).toBe(true);
    await confirm();
    expect([view().hero.x, manager.state.planDropped?.code]).toEqual([5, 'rock']);
  });

  test('stops when a monster comes into sight, and leaves the rest of the turn', async () => {
    const { click, confirm, manager, view } = await sitDown('>@....m');
    click(5);
    await confirm();
    expect(view()).toMatchObject({ turn: 0, stepsLeft: 2, hero: { x: 2 } });
    expect(manager.state.planDropped?.message).toBe('A monster came into sight, so you stopped.');
  });

  test('with a monster in sight is cut to this turn, and does not stop for that monster', async () => {
    const { click, press, confirm, manager, view } = await sitDown('m@....>');
    click(5);
    expect(manager.state.actions).toEqual(movesOf('eee'));
    press('e');
    expect(manager.state.verdict).toMatchObject({ code: 'too-far' });
    manager.stepBack();
    await confirm();
    expect(view().hero.x).toBe(4);
  });

  test('can strike and draw back in two clicks, and its trace warns of ending beside a monster', async () => {
    const { click, manager, view } = await sitDown('>@mm');
    click(2);
    expect(tracePath(view(), manager.state.actions).attackers).toBe(1);
    click(1);
    expect(manager.state.actions).toEqual(movesOf('ew/'));
    expect(tracePath(view(), manager.state.actions).attackers).toBe(0);
  });

  test('goes around the goal and around chests that it was not sent to', async () => {
    const { click, manager } = await sitDown(['@c>.', '....']);
    click(3);
    expect(manager.state.actions).toEqual(movesOf('seeen/'));
  });

  test('heads towards a tile in the dark as far as the way is known', async () => {
    const { click, manager } = await sitDown('@..........>');
    click(9);
    expect(manager.state.actions).toEqual(movesOf('eeee/'));
  });

  test('heads towards a click beyond the edge of the map in the same way', async () => {
    const { click, manager } = await sitDown('>@..');
    click(9, -2);
    expect(manager.state.actions).toEqual(movesOf('ee/'));
  });

  test('explores past a locked chest that stands at the edge of the light', async () => {
    const { manager } = await sitDown('>.......@...c..');
    manager.modify('path', { type: 'explore' });
    expect(manager.state).toMatchObject({ canConfirm: true, actions: movesOf('wwww/') });
  });

  test.each([false, true])(
    'explores to a key, then to the chest, then on (solid: %s)',
    async (solidChests) => {
      const { manager, confirm, view } = await sitDown(['>.......@.k', '#########c#'], { solidChests });
      const explore = () => (manager.modify('path', { type: 'explore' }), confirm());
      await explore();
      expect(view().hero).toMatchObject({ x: 10, keys: 1 });
      await explore();
      expect(view().offer).toContain('gold');
      manager.modify('reward', { type: 'takeTreasure', treasure: 'gold' });
      await confirm();
      await explore();
      expect(view().hero.x).toBe(4);
    },
  );

  test('explores by searching the open chest that the hero stands on', async () => {
    const { manager, press, confirm } = await sitDown('>.......@kc');
    press('ee');
    await confirm();
    manager.modify('path', { type: 'explore' });
    expect(manager.state.actions).toEqual(movesOf('./'));
  });

  test('explores away from a key that lies behind a locked chest', async () => {
    const { manager, view } = await sitDown('>.......@.ck');
    expect(view().tiles[0]).toContain('k');
    manager.modify('path', { type: 'explore' });
    expect(manager.state.actions).toEqual(movesOf('wwww/'));
  });

  test('says of each target how many monsters would strike there, less those slain on the way', async () => {
    const { manager, press } = await sitDown('>.@.m.');
    const dangers = () =>
      manager
        .targets('path')
        .flatMap((target) => (target.type === 'route' && target.attackers ? target : []));
    expect(dangers()).toEqual([{ type: 'route', to: { x: 3, y: 0 }, attackers: 1 }]);
    press('ee');
    expect(dangers()).toEqual([]);
  });

  test('explores until nothing is left unseen', async () => {
    const { manager, confirm, view } = await sitDown('>@.........');
    for (let trip = 0; trip < 2; trip++) {
      manager.modify('path', { type: 'explore' });
      await confirm();
    }
    expect(view().tiles).toEqual(['>..........']);
    manager.modify('path', { type: 'explore' });
    expect(manager.state.verdict).toMatchObject({ code: 'all-seen' });
  });

  test('offers as targets the tiles in reach, each of which can be confirmed', async () => {
    const { manager } = await sitDown(['c@...>', '#m####']);
    const targets = manager.targets('path');
    expect(
      targets.flatMap((target) => (target.type === 'route' ? `${target.to.x},${target.to.y}` : [])),
    ).toEqual(['2,0', '1,1', '3,0', '4,0']);
    for (const target of targets) {
      manager.modify('path', target);
      expect(manager.state.canConfirm).toBe(true);
      manager.cancel();
    }
  });
});

describe('a single step', () => {
  test('leaves the turn open', async () => {
    const { press, confirm, view } = await sitDown('@.>');
    press('e', 'step');
    await confirm();
    expect(view()).toMatchObject({ turn: 0, stepsLeft: 2, hero: { x: 1 } });
  });

  test('is not for when a monster is in sight', async () => {
    const { press, manager } = await sitDown('@.m>');
    press('e', 'step');
    expect(manager.state.verdict).toMatchObject({ code: 'monster-near' });
  });
});

describe('travel', () => {
  test('runs over turns, and leaves the last one open', async () => {
    const { manager, confirm, view, session } = await sitDown('@.....>');
    manager.modify('travel', { type: 'route', to: { x: 4, y: 0 } });
    await confirm();
    expect(session.record.moves).toEqual(movesOf('eeee'));
    expect(view()).toMatchObject({ turn: 1, stepsLeft: 2 });
  });

  test('stops when a monster comes into sight, and is refused from then on', async () => {
    const { manager, confirm, view } = await sitDown('>@....m');
    manager.modify('travel', { type: 'explore' });
    await confirm();
    expect([view().hero.x, manager.state.planDropped?.code]).toEqual([2, 'monster-in-sight']);
    manager.modify('travel', { type: 'explore' });
    expect(manager.state.verdict).toMatchObject({ code: 'monster-near' });
    expect(manager.targets('travel')).toEqual([]);
  });
});

test('End turn needs no more than Confirm', async () => {
  const { manager, confirm, view } = await sitDown('@>');
  manager.requestAction('endTurn');
  await confirm();
  expect(view().turn).toBe(1);
});
