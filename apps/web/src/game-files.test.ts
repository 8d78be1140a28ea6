import { writeRecord } from 'turnsmith';
import { expect, test } from 'vitest';
import { deckOf, deckText } from './test-support/decks.js';
import { inlayRecord } from './test-support/records.js';
import { catalog, createSave, readGameFile } from './test-support/shell.js';

const record = inlayRecord((_, moveCount) => moveCount === 10);
const read = (content: unknown) =>
  readGameFile(
    catalog,
    new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content)),
  );

test('a record saved by Notepad as UTF-16 is the same game', async () => {
  const bytes = Buffer.from(`\ufeff${writeRecord(record).replaceAll('\n', '\r\n')}`, 'utf16le');
  expect((await readGameFile(catalog, bytes)).record).toEqual(record);
});

test('people take the seats that a record does not name', async () => {
  const { seats } = (await read({ ...record, seats: [{ name: 'Hard bot', bot: 'hard' }] })).record;
  expect(seats).toEqual([{ name: 'Hard bot', bot: 'hard' }, { name: 'Player 2' }]);
});

test('a downloaded save can be imported', async () => {
  expect((await read(createSave({ finished: false, summary: '', record }))).record).toEqual(record);
});

test.each([
  ['a deck in text', deckText(deckOf(3)), 'This is a deck of cards'],
  ['a deck as a JSON list', deckOf(3), 'This is a deck of cards'],
  ['a deck as a JSON object', { puzzles: deckOf(3) }, 'This is a deck of cards'],
  ['an empty file', '', 'the file is empty'],
  ['a letter', 'Dear reader', 'not a game record'],
  ['an unknown game', { ...record, game: 'chess' }, 'unknown game, “chess”'],
  ['a newer version', { ...record, version: 2 }, 'format version 2'],
  [
    'an illegal move',
    { ...record, moves: record.moves.with(3, { type: 'endFinishingTouches' }) },
    'Move 4 is',
  ],
  ['a cut-off file', writeRecord(record).slice(0, -8), 'cut off'],
])('%s is refused with its cause', async (_, content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test('a blank, endless or unprintable name is made fit to show', async () => {
  const { seats } = (await read({ ...record, seats: [{ name: ' ' }, { name: `\u202e${'x'.repeat(5000)}` }] }))
    .record;
  expect(seats).toEqual([{ name: 'Player 1' }, { name: `\ufffd${'x'.repeat(59)}` }]);
});
