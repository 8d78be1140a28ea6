import { climb, ladder, ladderConstructors, ROPE } from '@turnsmith/core/test-support/ladder';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import type { Services } from '../app/services.js';
import { defineEntry } from '../games/game-entry.js';
import { openRecord, progressOfNewGame } from '../games/progress.js';
import { SaveDatabase } from '../saves/save-database.js';
import { SaveSlot } from '../saves/save-slot.js';
import { createSave, parseSave } from '../saves/save.js';
import { raceEntry } from '../test-support/race.js';
import { LocalGame } from './local-game.js';

const moves = ['step', 'step', 'step'];
const record = {
  format: 'turnsmith-record',
  version: 1,
  game: 'race',
  setup: { players: 3, goal: 9 },
  moves,
} as const;

test('the table and the viewer each verify a save once, and seat the players that it does not name', () => {
  const entry = raceEntry();
  const verify = vi.fn<typeof entry.game.verify>(entry.game.verify);
  const watched = { ...entry, game: { ...entry.game, verify } };
  const save = createSave({ finished: false, summary: '', record });
  const slot = new SaveSlot(new SaveDatabase('test'), { id: 'a', base: save.revision, save }, () => {});

  expect(new LocalGame(watched, slot, {} as Services).session.players).toHaveLength(3);
  expect(verify).toHaveBeenCalledTimes(3);
  expect(openRecord(watched, record).seats).toHaveLength(3);
  expect(verify).toHaveBeenCalledTimes(6);
});

/** A save in which a plan of three climbs waits at the gift that its second has reached. */
async function atTheGift() {
  const entry = defineEntry({ ...raceEntry(), game: ladder, constructors: ladderConstructors } as never);
  const save = createSave(progressOfNewGame(entry, { setup: {}, seats: [{ name: 'A' }, { name: 'B' }] }));
  const services = { settings: createStore(() => ({ speed: 'instant' })), saves: { askToPersist() {} } };
  let slot = new SaveSlot(new SaveDatabase('test'), { id: 'a', base: null, save }, () => {});
  let stop = () => {};
  const reload = () => {
    stop();
    const stored = parseSave(JSON.parse(JSON.stringify(slot.held.save)));
    slot = new SaveSlot(new SaveDatabase('test'), { id: 'a', base: null, save: stored }, () => {});
    const game = new LocalGame(entry, slot, services as unknown as Services);
    stop = game.run();
    return game;
  };
  onTestFinished(() => stop());
  const first = reload();
  for (const rungs of [1, 2, 1]) first.manager.modify('climb', rungs);
  first.manager.confirm();
  await vi.waitUntil(() => first.manager.state.request?.kind === 'reward');
  return { first, reload, held: () => slot.held.save };
}

async function chooseRope({ manager }: LocalGame) {
  manager.modify('reward', ROPE);
  manager.confirm();
  await vi.waitUntil(() => manager.state.request?.kind === 'action');
}

test('the rest of a plan outlasts reloads at its reward, and is played once', async () => {
  const { reload, held } = await atTheGift();
  reload();
  await chooseRope(reload());
  expect(reload().session.record.moves).toEqual([climb(1), climb(2), ROPE, climb(1)]);
  expect(held()).not.toHaveProperty('plans');
});

test('a reload does not bring back a plan that was canceled or undone', async () => {
  const canceled = await atTheGift();
  canceled.first.manager.cancelPlan();
  const again = canceled.reload();
  await chooseRope(again);
  expect(again.session.record.moves).toEqual([climb(1), climb(2), ROPE]);

  const undone = await atTheGift();
  undone.first.session.undo();
  expect(undone.reload().manager.state).toMatchObject({ request: { kind: 'action' }, plan: null });
  expect(undone.held().record.moves).toEqual([climb(1)]);
});
