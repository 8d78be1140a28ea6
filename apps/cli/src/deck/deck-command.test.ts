import { writeRecord } from '@turnsmith/core';
import { BUILT_IN_DECK, inlay } from '@turnsmith/inlay';
import { expect, test } from 'vitest';
import { ONE_CARD, randomGame } from '../test-support/records.js';
import { runCommand, tempFile } from '../test-support/run-command.js';
import { deckCommand } from './deck-command.js';

const deck = (content: string, ...options: string[]) =>
  runCommand(deckCommand(), 'deck', tempFile(content), ...options);

test('a card is drawn with its id, points, recess and reward', async () => {
  expect((await deck(ONE_CARD)).stdout).toContain(
    [
      ' W3',
      '╭ 1 pt ────╮',
      '│          │',
      '│  ░░░░    │',
      '│  ░░░░░░  │',
      '│          │',
      '│          │',
      '╰ L2 ── █▄ ╯',
    ].join('\n'),
  );
});

test('the summary counts the cards, and says how many can play', async () => {
  const { stdout } = await deck(JSON.stringify(BUILT_IN_DECK));
  expect(stdout).toContain('52 cards: 32 white and 20 black.\nEnough for the solo game and 2 to 5 players.');
  const short = (await deck(JSON.stringify(BUILT_IN_DECK.slice(0, 46)))).stdout;
  expect(short).toContain('Enough for 3 players.\nToo few cards for 4 players');
});

test('the JSON output is itself a deck file', async () => {
  const { stdout } = await deck(ONE_CARD, '--json');
  expect(JSON.parse(stdout)).toMatchObject({
    puzzles: [{ id: 'W3', color: 'white', points: 1, reward: 'L2' }],
  });
  expect((await deck(stdout, '--json')).stdout).toBe(stdout);
});

test('an id cannot send control codes to the terminal', async () => {
  const file = JSON.stringify([{ ...BUILT_IN_DECK[0], id: '\u001b[2J\u009b' }]);
  expect((await deck(file)).stdout).toContain('\ufffd[2J\ufffd');
  expect((await deck(file, '--json')).stdout).toContain('\\u001b[2J\\u009b');
});

test.each([
  ['a short row', ONE_CARD.replace('#..##', '#..#'), 'Line 4: the row "#..#" is too short'],
  ['too few cards', ONE_CARD, 'Too few cards for 2 players'],
  ['a record', writeRecord(randomGame(inlay, { players: 2 }, 3).record), '“turnsmith replay” reads it'],
])('%s gets one line that names the cause', async (_, content, cause) => {
  const { status, stdout, stderr } = await deck(content, '--players', '2');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^turnsmith: .*\n$/);
  expect(stderr).toContain(cause);
});
