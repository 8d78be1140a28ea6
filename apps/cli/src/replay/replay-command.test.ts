import { createRandom, GameSessionManager, writeRecord } from '@turnsmith/core';
import { delve } from '@turnsmith/delve';
import { BUILT_IN_DECK, inlay } from '@turnsmith/inlay';
import { reviewInlayGame } from '@turnsmith/inlay/bots';
import { expect, onTestFinished, test } from 'vitest';
import { ONE_CARD, randomGame } from '../test-support/records.js';
import { runCommand, tempFile } from '../test-support/run-command.js';
import { replayCommand } from './replay-command.js';

const { record, outcome } = randomGame(inlay, { players: 3, seed: 1 });

function replay(content: unknown, ...options: string[]) {
  const isFile = typeof content === 'string' || content instanceof Uint8Array;
  return runCommand(
    replayCommand(),
    'replay',
    tempFile(isFile ? content : JSON.stringify(content)),
    ...options,
  );
}

test('a finished game gives its move count and a score for each seat', async () => {
  const { stdout } = await replay(record, '--json');
  expect(JSON.parse(stdout)).toMatchObject({ moves: record.moves.length, finished: true, ...outcome });
  expect((await replay(record)).stdout).toMatch(/ with -?\d+ points?\.[^]*Total[^]*1\. Player \d/);
});

test('an unfinished game says whose move it is', async () => {
  const opening = randomGame(inlay, { players: 2 }, 3).record;
  expect(JSON.parse((await replay(opening, '--json')).stdout)).toMatchObject({ moves: 3, finished: false });
  expect((await replay(opening)).stdout).toContain('unfinished: round 1, next to move: Player 2.');
});

test('a crawl is verified too', async () => {
  const crawl = randomGame(delve, { map: ['@.>'] });
  const { stdout } = await replay(crawl.record, '--json');
  expect(JSON.parse(stdout)).toMatchObject({ game: 'delve', finished: true, scores: crawl.outcome.scores });
  expect((await replay(crawl.record)).stdout).toContain('The hero escaped');
});

test('a crawl from a server, with its wide seed, is verified', async () => {
  const crawl = randomGame(delve, { map: ['@...>.m'], seed: createRandom('ab'.repeat(32)).seed });
  const { stdout } = await replay(crawl.record, '--json');
  expect(JSON.parse(stdout)).toMatchObject({ finished: true, scores: crawl.outcome.scores });
});

test('a record that other rules wrote is refused, with the first move that differs', async () => {
  const longerTurns: typeof delve = {
    ...delve,
    apply(state, move) {
      const played = delve.apply(state, move);
      return { ...played, state: { ...played.state, stepsLeft: 9 } };
    },
  };
  const session = new GameSessionManager({ game: longerTurns, setup: { map: ['@...>'] }, players: [] });
  session.play({ type: 'step', direction: 'east' }, 0);
  const { status, stderr } = await replay(writeRecord(session.record));
  expect([status, stderr]).toEqual([1, expect.stringMatching(/Move 1 no longer.*rulesVersion/)]);
});

test('a record saved by Notepad gives the same result', async () => {
  const notepad = Buffer.from(`\ufeff${writeRecord(record).replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(await replay(notepad)).toEqual({ ...(await replay(record)), status: 0 });
});

test('names cannot send control codes to the terminal, or flood it', async () => {
  const seats = [{ name: '\u001b[2J\u009b1m\r\n' }, { name: '\u202eabc' }, { name: 'x'.repeat(1e6) }];
  const { stdout } = await replay({ ...record, seats });
  expect(stdout).toContain('\ufffd[2J');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(stdout.length).toBeLessThan(1000);
});

test.each([
  ['an illegal move', { ...record, moves: [{ type: 'pass' }, { type: 'takePiece', piece: 'T' }] }, 'Move 2'],
  ['a malformed move', { ...record, moves: [null] }, 'Move 1'],
  ['a move after the end', { ...record, moves: [...record.moves, {}] }, `Move ${record.moves.length + 1}`],
  ['an unknown game', { ...record, game: 'chess' }, 'unknown game, “chess”'],
  ['a newer format', { ...record, version: 2 }, 'format version 2'],
  ['too many moves', { ...record, moves: Array(50_001).fill(0) }, '50,000'],
  ['a file that is cut off', writeRecord(record).slice(0, 300), 'Line '],
  ['an empty file', '', 'empty'],
  ['a text deck', ONE_CARD, 'This is a deck'],
  ['a JSON deck', { puzzles: BUILT_IN_DECK }, 'This is a deck'],
])('%s gets one line that names the cause', async (_, content, cause) => {
  const { status, stdout, stderr } = await replay(content, '--json');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^turnsmith: .*\n$/);
  expect(stderr).toContain(cause);
});

test('a save that the web app handed over gives the result of its record', async () => {
  const save = { format: 'turnsmith-save', version: 1, record };
  expect(await replay(save)).toEqual(await replay(record));
  expect((await replay({ ...save, record: { ...record, moves: 3 } })).stderr).toContain(
    '"moves" must be a list',
  );
});

test('a Relay record is played by its movers, and names both holders', async () => {
  const pass = { type: 'pass' };
  const relay = { ...record, setup: { players: 6, relay: true }, moves: [pass, pass, pass] };
  expect((await replay({ ...relay, movers: [3, 0, 3] })).stdout).toContain(
    'next to move: Player 1 and Player 4.',
  );
  expect((await replay({ ...relay, movers: [3, 3, 3] })).stdout).toContain('next to move: Player 1.');
});

const PASS = { type: 'pass' };
const END = { type: 'endFinishingTouches' };
const passedAway = { ...record, setup: { players: 2, seed: 1 }, moves: [...Array(12).fill(PASS), END, END] };

test('--review adds the forecasts and each player’s costliest turns', async () => {
  const seats = [{ name: 'North' }, { name: '\u001b[2J' }];
  const { stdout, stderr } = await replay({ ...passedAway, seats }, '--review');
  expect(stdout).toMatch(/14 moves verified[^]*Expected final score[^]*Round 2 [^]*Result +0\.0 +0\.0/);
  expect(stdout).toMatch(
    /North: \d\.\d\d points lost a turn.*\n {2}Round 1, from move 1: .*\n {4}Played {2}Pass\. Pass\. Pass\.\n {4}Better {2}(Take|Exchange) [^]*Why {5}The turn played passed 3 actions/,
  );
  expect(stdout + stderr).not.toContain('\u001b');
});

test('on a terminal, --review tells the mistakes as it finds them, and a pipe gets the sheet alone', async () => {
  const piped = await replay(passedAway, '--review');
  const { isTTY } = process.stdout;
  onTestFinished(() => void (process.stdout.isTTY = isTTY));
  process.stdout.isTTY = true;
  const { stdout } = await replay(passedAway, '--review');
  const findings = /\nJudging each turn:\n( {2}Round \d, Player \d: \d\.\d points lost\n)+/;
  expect(stdout).toMatch(findings);
  expect(stdout.replace(findings, '')).toBe(piped.stdout);
});

test('--review with --json gives the review of the public function', async () => {
  const { stdout } = await replay(passedAway, '--review', '--json');
  expect(JSON.parse(stdout)).toMatchObject({ moves: 14, review: await reviewInlayGame(passedAway) });
  expect(JSON.parse((await replay(passedAway, '--json')).stdout)).not.toHaveProperty('review');
});

test.each([
  ['an unfinished game', { ...passedAway, moves: [PASS] }, 'This game is not over'],
  ['a crawl', randomGame(delve, { map: ['@.>'] }).record, 'Only a game of Inlay can be reviewed'],
])('--review of %s gets one line that says why not', async (_, content, cause) => {
  const { status, stdout, stderr } = await replay(content, '--review');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(new RegExp(`^turnsmith: .*${cause}.*\n$`));
});
