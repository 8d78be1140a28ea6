import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readRecord } from '@turnsmith/core';
import { delve } from '@turnsmith/delve';
import { BUILT_IN_DECK, inlay } from '@turnsmith/inlay';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fakeTerminal } from '../test-support/fake-terminal.js';
import { ONE_CARD, randomGame } from '../test-support/records.js';
import { runCommand, tempFile, tempFolder } from '../test-support/run-command.js';
import { playCommand } from './play-command.js';

function play(...args: string[]) {
  const terminal = fakeTerminal();
  return { ...terminal, ended: runCommand(playCommand(terminal.host), 'play', ...args) };
}

const read = (path: string) => readRecord(readFileSync(path));

test('a game is saved, says how to resume, and resumes in the same position', async () => {
  const path = join(tempFolder(), 'my game.json');
  const first = play('inlay', '--seats', 'Red=human,easy', '--seed', '1', '--save', path);
  first.type('g\rq');
  expect(await first.ended).toMatchObject({ status: 0, stderr: '' });
  expect(first.afterwards()).toMatch(/To resume: turnsmith play inlay --resume ['"].*my game\.json['"]\n$/);

  const second = play('inlay', '--resume', path);
  await second.shows('Red’s turn ●●○');
  second.type('s\r\u0003');
  expect((await second.ended).status).toBe(130);
  expect(read(path)).toMatchObject({
    seats: [{ name: 'Red' }, { name: 'Easy bot', bot: 'easy' }],
    setup: { shuffle: false },
    moves: [{ type: 'takePiece' }, { type: 'pass' }],
  });
});

test('bots alone play to the end, and the score stays on the screen afterwards', async () => {
  const [path, deck] = [tempFile(''), tempFile(JSON.stringify(BUILT_IN_DECK))];
  const game = play(
    'inlay',
    '--seats',
    'easy,easy',
    '--pace',
    '0',
    '--seed',
    '1',
    '--deck',
    deck,
    '--save',
    path,
  );
  await game.shows('Unfinished');
  game.type('q');
  await game.ended;
  expect(game.afterwards()).toMatch(/Total[^]*Easy bot 2[^]*turnsmith replay /);
});

test('the solo game starts at the level asked for, and leaving at once saves nothing', async () => {
  const path = join(tempFolder(), 'solo.json');
  const game = play('inlay', '--solo', 'hard', '--save', path);
  await game.shows('hard, holds 3 locks');
  game.type('q');
  await game.ended;
  expect([game.afterwards(), existsSync(path)]).toEqual(['No move was made, so nothing was saved.\n', false]);
});

test('a failed save is shown, play goes on, and on leaving the game is kept elsewhere', async () => {
  const [folder, spare] = [tempFolder(), tempFolder()];
  const game = play('delve', '--map', tempFile('@...>\r\n'), '--save', join(folder, 'crawl.json'));
  await game.shows('Steps');
  rmSync(folder, { recursive: true });
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, spare);
  onTestFinished(() => void vi.unstubAllEnvs());
  game.type('\u001b[C');
  await game.shows('Not saved: There is no such file or folder.');
  game.type('\u001b[Cq');
  await game.ended;
  const [, rescued] = /could not be saved[^]*Saved in (.*), which/.exec(game.afterwards()!)!;
  expect([rescued!.startsWith(spare), read(rescued!).moves.length]).toEqual([true, 2]);
});

test('without a terminal it says so, and writes nothing', async () => {
  const { host, state } = fakeTerminal();
  host.stdin.isTTY = false;
  const { status, stderr } = await runCommand(playCommand(host), 'play', 'delve');
  expect([status, state.output]).toEqual([1, '']);
  expect(stderr).toContain('needs an interactive terminal');
});

const saved = (record: object) => tempFile(JSON.stringify(record));
const opening = randomGame(inlay, { players: 2 }, 2).record;

test.each<[string, () => string[]]>([
  ['Name a game', () => []],
  ['There is no game “chess”', () => ['chess']],
  ['unknown option', () => ['inlay', '--sed', '1']],
  ['too many arguments', () => ['inlay', 'game.json']],
  ['not “wizard”', () => ['inlay', '--seats', 'human,wizard']],
  ['at most 5 seats', () => ['inlay', '--seats', 'easy,easy,easy,easy,easy,easy']],
  ['Too few cards for 2 players', () => ['inlay', '--deck', tempFile(ONE_CARD)]],
  ['cannot be used with', () => ['inlay', '--resume', saved(opening), '--seed', '1']],
  ['The file exists', () => ['inlay', '--save', saved(opening)]],
  ['Move 1', () => ['inlay', '--resume', saved({ ...opening, moves: [1] })]],
  ['the saved game has 2', () => ['inlay', '--resume', saved(opening), '--seats', 'human']],
  [
    'unknown bot, “mine.js”',
    () => ['inlay', '--resume', saved({ ...opening, seats: [{ name: 'a', bot: 'mine.js' }] })],
  ],
  ['turnsmith play delve', () => ['inlay', '--resume', saved(randomGame(delve, { map: ['@.>'] }, 1).record)]],
  ['Row 1, column 2', () => ['delve', '--map', tempFile('@x>')]],
])('bad input gets one line before the screen opens: %s', async (cause, args) => {
  const game = play(...args());
  const { status, stderr } = await game.ended;
  expect([status > 0, game.state.output]).toEqual([true, '']);
  expect(stderr).toMatch(/^turnsmith: .*\n$/);
  expect(stderr).toContain(cause);
});

test('Relay is refused, whether new or resumed', async () => {
  const saved = tempFile(JSON.stringify(randomGame(inlay, { players: 6, relay: true }, 2).record));
  for (const args of [['--relay'], ['--resume', saved]]) {
    expect((await play('inlay', ...args).ended).stderr).toContain('Relay cannot be played in the terminal');
  }
});

test('a folder that does not exist yet is refused as a save file before the game starts', async () => {
  const { stderr } = await play('inlay', '--save', `${join(tempFolder(), 'new')}/`).ended;
  expect(stderr).toContain('only be saved in an ordinary file');
});
