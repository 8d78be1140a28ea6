import 'fake-indexeddb/auto';
import { setMaxListeners } from 'node:events';
import { createRandom, english, type Phrase } from '@turnsmith/core';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { importArchive } from './import-archive.js';
import { writeArchive } from './write-archive.js';
import { SaveDatabase } from './save-database.js';
import type { HeldSave, SaveSlot } from './save-slot.js';
import { SaveStore } from './save-store.js';
import { createSave, type Progress } from './save.js';

let ended = new AbortController();
beforeEach(() => {
  ended = new AbortController();
  setMaxListeners(0, ended.signal);
  vi.stubGlobal('indexedDB', new IDBFactory());
});
afterEach(() => {
  ended.abort();
  vi.restoreAllMocks();
});

const openTab = (unsaved?: HeldSave[]) =>
  new SaveStore({ name: 'test', games: ['inlay'], signal: ended.signal }, unsaved);

/** A game with one letter for each move. */
function inEnglish(sentences: readonly Phrase[]): string {
  return sentences.map((sentence) => english(sentence)).join(' ');
}

function after(moves: string): Progress {
  const record = { format: 'turnsmith-record', version: 1, game: 'inlay', setup: {} } as const;
  return { finished: false, summary: moves, record: { ...record, moves: moves.split('') } };
}

async function play(slot: SaveSlot, moves: string) {
  slot.write(after(moves));
  await slot.flush();
}

async function storedGames() {
  return (await openTab().list()).readable.map(({ save }) => save.summary).sort();
}

async function twoTabsAt(moves: string) {
  const [first, second] = [openTab(), openTab()];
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
  expect(b.held.save.summary).toBe('xyz');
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

test('a tab hears of another’s move, follows it, and can then undo it', async () => {
  const { second, a, b } = await twoTabsAt('x');
  await play(a, 'xa');
  await new Promise<void>((resolve) => {
    second.subscribe(resolve);
    a.write(after('xab'));
  });
  await a.flush();
  await b.catchUp();
  expect([b.held.save.summary, b.state.getState().followed]).toEqual(['xab', 1]);
  await play(b, 'xa');
  expect(await storedGames()).toEqual(['xa']);
});

test('a game that one tab deletes stays deleted, until the other is asked to bring it back', async () => {
  const { id, first, b } = await twoTabsAt('x');
  await first.delete(id);
  await play(b, 'xb');
  expect([b.state.getState().isDeleted, await storedGames()]).toEqual([true, []]);
  b.restore();
  await b.flush();
  expect(await storedGames()).toEqual(['xb']);
});

test('a split game says where it split, in every later save', async () => {
  const { first, a, b } = await twoTabsAt('x');
  await play(a, 'xa');
  await play(b, 'xb');
  await play(b, 'xbb');
  const origins = (await first.list()).readable.map(({ save }) => [save.summary, save.origin?.splitAt]);
  expect(Object.fromEntries(origins)).toEqual({ xa: undefined, xbb: 1 });
});

test('a connection that died with no event is opened again', async () => {
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  const { a } = await twoTabsAt('x');
  for (const connection of transaction.mock.contexts) (connection as IDBDatabase).close();
  await play(a, 'xa');
  expect([a.state.getState().failure, await storedGames()]).toEqual([null, ['xa']]);
});

test.each([
  ['nothing', null, ['xy'], '1 game was imported.'],
  ['an earlier position', 'x', ['xy'], '1 game was imported. 1 has moved on from what was here.'],
  ['a later position', 'xyz', ['xyz'], '0 games were imported. 1 was here already.'],
  [
    'another course',
    'xq',
    ['xq', 'xy'],
    '1 game was imported. 1 has split off from a game here, which is kept too.',
  ],
])(
  'an archive that meets %s of its game loses no move, and adds none twice',
  async (_, here, games, report) => {
    const { id, first, a } = await twoTabsAt('xy');
    const archive = new Blob([writeArchive(await first.list())]);
    await (here === null ? first.delete(id) : play(a, here));
    expect(inEnglish(await importArchive(first, archive))).toBe(report);
    await importArchive(first, archive);
    expect(await storedGames()).toEqual(games);
  },
);

test('a game that was played two ways is not added again, even after both have moved on', async () => {
  const { first, a, b } = await twoTabsAt('x');
  await play(a, 'xa');
  await play(b, 'xb');
  const archive = new Blob([writeArchive(await first.list())]);
  await play(a, 'xaa');
  await play(b, 'xbb');
  expect(inEnglish(await importArchive(first, archive))).toBe('0 games were imported. 2 were here already.');
  expect(await storedGames()).toEqual(['xaa', 'xbb']);
});

test('two games of an archive that both continue one game here are both kept', async () => {
  const { id, first, a, b } = await twoTabsAt('x');
  await play(a, 'xa');
  await play(b, 'xb');
  const archive = new Blob([writeArchive(await first.list())]);
  await first.delete(b.held.id);
  await play((await first.open(id)) as SaveSlot, 'x');
  await importArchive(first, archive);
  expect(await storedGames()).toEqual(['xa', 'xb']);
});

test('a game that is here is not replaced by a longer one of an archive that holds both', async () => {
  const { first, a } = await twoTabsAt('xy');
  const [{ save }] = (await first.list()).readable;
  await play(a, 'xyz');
  const longer = a.held.save;
  await play(a, 'xy');
  const readable = [
    { id: 'longer', save: longer },
    { id: 'shorter', save },
  ];
  await importArchive(first, new Blob([writeArchive({ readable, unreadable: [] })]));
  expect(await storedGames()).toEqual(['xy', 'xyz']);
});

test('a game that no person has moved in opens, is not listed, and is forgotten after a month', async () => {
  const { first } = await twoTabsAt('x');
  const id = first.add({
    ...first.slotOf((await first.list()).readable[0]!.id)!.held.save,
    isUntouched: true,
  });
  expect((await first.list()).readable).toHaveLength(1);
  expect(await first.open(id)).toMatchObject({ held: { id } });
  const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 31 * 24 * 60 * 60 * 1000);
  expect((await first.list()).readable).toHaveLength(1);
  await vi.waitFor(async () => expect(await first.open(id)).toEqual({ problem: 'missing' }));
  later.mockRestore();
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
  await openTab(first.unsaved).list();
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
  await new SaveDatabase('test').update(id, () => ({ id, value }));
  await play(a, 'xa');
  const { readable, unreadable } = await first.list();
  expect(readable.map(({ save }) => save.summary)).toEqual(['xa']);
  expect(unreadable.map((save) => ({ ...save, cause: english(save.cause) }))).toEqual([
    { problem: 'unreadable', id, stored: value, cause: expect.stringContaining(cause) },
  ]);
});

test('a game past the limit for files is still saved', async () => {
  const { a } = await twoTabsAt('a');
  await play(a, 'a'.repeat(50_001));
  expect((await storedGames()).map(({ length }) => length)).toEqual([50_001]);
});
