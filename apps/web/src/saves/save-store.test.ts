import 'fake-indexeddb/auto';
import { createRandom } from '@turnsmith/core';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SaveDatabase } from './save-database.js';
import type { SaveSlot } from './save-slot.js';
import { SaveStore } from './save-store.js';
import { createSave, type Progress } from './save.js';

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => void vi.restoreAllMocks());

/** A game with one letter for each move. */
function after(moves: string): Progress {
  const record = { format: 'turnsmith-record', version: 1, game: 'inlay', setup: {} } as const;
  return { finished: false, summary: moves, record: { ...record, moves: moves.split('') } };
}

async function play(slot: SaveSlot, moves: string) {
  slot.write(after(moves));
  await slot.flush();
}

async function storedGames() {
  return (await new SaveStore().list()).readable.map(({ save }) => save.summary).sort();
}

async function twoTabsAt(moves: string) {
  const [first, second] = [new SaveStore(), new SaveStore()];
  const id = first.add(after(moves));
  await first.list();
  return { id, first, second, a: (await first.open(id)) as SaveSlot, b: (await second.open(id)) as SaveSlot };
}

function fillStorage() {
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No room.', 'QuotaExceededError');
  });
}

test('moves and undos of one tab stay one game', async () => {
  const { a } = await twoTabsAt('');
  for (const moves of ['a', 'ab', 'a', 'ac']) a.write(after(moves));
  await play(a, 'acd');
  await play(a, 'a');
  expect(await storedGames()).toEqual(['a']);
});

test('two tabs that go different ways at the same moment are both kept', async () => {
  const { a, b } = await twoTabsAt('x');
  await Promise.all([play(a, 'xa'), play(b, 'xb')]);
  await Promise.all([play(a, 'xaa'), play(b, 'xbb')]);
  expect(await storedGames()).toEqual(['xaa', 'xbb']);
});

test('two tabs that make the same moves, as their bots do, stay one game', async () => {
  const { a, b } = await twoTabsAt('x');
  await play(a, 'xab');
  await play(b, 'xa');
  expect(await storedGames()).toEqual(['xab']);
  await play(b, 'xabc');
  expect(await storedGames()).toEqual(['xabc']);
});

test('an undo in one tab takes back no move of another', async () => {
  const { a, b } = await twoTabsAt('xy');
  await play(a, 'xyz');
  await play(b, 'x');
  expect(await storedGames()).toEqual(['xyz']);
});

test('whatever two tabs play, each one’s moves are stored', async () => {
  for (let seed = 0; seed < 20; seed++) {
    vi.stubGlobal('indexedDB', new IDBFactory());
    const random = createRandom(seed);
    const { a, b } = await twoTabsAt('');
    for (let step = 0; step < 8; step++) {
      const slot = random.pick([a, b]);
      await play(slot, slot.held.save.summary + random.pick(['a', 'a', 'a', 'b']));
      const stored = await storedGames();
      for (const { held } of [a, b])
        expect(stored.some((game) => game.startsWith(held.save.summary))).toBe(true);
    }
  }
});

test('a tab can tell that another has played on', async () => {
  const { first, second, a, b } = await twoTabsAt('x');
  await play(a, 'xa');
  expect([await first.isOutdated(a), await second.isOutdated(b)]).toEqual([false, true]);
});

test('a game that one tab deletes while another plays it is stored again', async () => {
  const { id, first, b } = await twoTabsAt('x');
  await first.delete(id);
  expect(await storedGames()).toEqual([]);
  await play(b, 'xb');
  expect(await storedGames()).toEqual(['xb']);
});

test('a game that does not fit is held and listed, and stored once there is room', async () => {
  const { id, first, a } = await twoTabsAt('x');
  const full = fillStorage();
  await play(a, 'xa');
  expect(a.state.getState().failure).toBe('full');
  expect(await first.list()).toMatchObject({ isAtRisk: true, readable: [{ id, save: { summary: 'xa' } }] });
  expect(await storedGames()).toEqual(['x']);

  full.mockRestore();
  await play(a, 'xab');
  expect(a.state.getState().failure).toBeNull();
  expect(await storedGames()).toEqual(['xab']);
});

test('a write that a reload cut off is made by the next page', async () => {
  const { first, a } = await twoTabsAt('x');
  const full = fillStorage();
  await play(a, 'xa');
  full.mockRestore();
  await new SaveStore(first.unsaved).list();
  expect(await storedGames()).toEqual(['xa']);
});

test.each([
  ['text', 'not a saved game'],
  [null, 'not a saved game'],
  [{ ...createSave(after('x')), version: 2 }, 'newer Turnsmith'],
  [{ ...createSave(after('x')), savedAt: 1e99 }, 'damaged'],
  [{ ...createSave(after('x')), record: {} }, 'not a game record'],
])('an unreadable save is listed with its cause, and never written over: %#', async (value, cause) => {
  const { id, first, a } = await twoTabsAt('x');
  await new SaveDatabase().update(id, () => ({ id, value }));
  await play(a, 'xa');
  const { readable, unreadable } = await first.list();
  expect(readable.map(({ save }) => save.summary)).toEqual(['xa']);
  expect(unreadable).toEqual([{ id, stored: value, cause: expect.stringContaining(cause) }]);
});

test('a game that outgrows the limit keeps its last save that opens', async () => {
  const { a } = await twoTabsAt('a');
  await play(a, 'a'.repeat(50_001));
  expect([a.state.getState().failure, await storedGames()]).toEqual(['tooLong', ['a']]);
});
