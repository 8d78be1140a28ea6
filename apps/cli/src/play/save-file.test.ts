import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { readRecord } from '@turnsmith/core';
import { inlay } from '@turnsmith/inlay';
import { expect, test } from 'vitest';
import { randomGame } from '../test-support/records.js';
import { tempFile, tempFolder } from '../test-support/run-command.js';
import { SaveFile } from './save-file.js';

const after = (moves: number) => randomGame(inlay, { players: 2 }, moves).record;
const movesIn = (path: string) => readRecord(readFileSync(path)).moves.length;

test('two games begun in the same minute get a file each, and nothing else is left behind', () => {
  const [folder, now] = [tempFolder(), new Date(2030, 0, 2, 3, 4)];
  const [first, second] = [SaveFile.fresh('inlay', folder, now), SaveFile.fresh('inlay', folder, now)];
  expect([first.save(after(1)), second.save(after(2)), first.save(after(3))]).toEqual([null, null, null]);
  expect(readdirSync(folder).sort()).toEqual(['inlay-2030-01-02-0304-2.json', 'inlay-2030-01-02-0304.json']);
  expect([movesIn(first.path), movesIn(second.path)]).toEqual([3, 2]);
});

test('two terminals on one game never overwrite each other’s moves', () => {
  const path = tempFile(JSON.stringify(after(1)), 'game.json');
  const [first, second] = [SaveFile.continuing(path)!, SaveFile.continuing(path)!];
  first.save(after(2));
  second.save(after(5));
  expect([first.path, movesIn(path), movesIn(second.path)]).toEqual([path, 2, 5]);
});

test('a new game refuses a file that holds something, a folder, and a missing folder', () => {
  expect(() => SaveFile.named(tempFile('notes'))).toThrow('The file exists.');
  expect(() => SaveFile.named(tempFolder())).toThrow('ordinary file');
  expect(() => SaveFile.named(join(tempFolder(), 'no', 'game.json'))).toThrow('no such folder');
});

test('a failed save gives its cause, and the next one catches up', () => {
  const folder = tempFolder();
  const file = SaveFile.named(join(folder, 'game.json'));
  file.save(after(1));
  rmSync(folder, { recursive: true });
  expect(file.save(after(2))).toBe('There is no such file or folder.');
  mkdirSync(folder);
  expect([file.save(after(3)), movesIn(join(folder, 'game.json'))]).toEqual([null, 3]);
});

test.skipIf(process.platform === 'win32')('a link stays a link, and a private file stays private', () => {
  const folder = tempFolder();
  const [target, link] = [join(folder, 'target'), join(folder, 'link')];
  writeFileSync(target, '', { mode: 0o600 });
  symlinkSync(target, link);
  SaveFile.continuing(link)!.save(after(2));
  expect([lstatSync(link).isSymbolicLink(), movesIn(target), statSync(target).mode & 0o777]).toEqual([
    true,
    2,
    0o600,
  ]);
});

test('a game that outgrows the limit keeps its last file that opens', () => {
  const file = SaveFile.fresh('inlay', tempFolder());
  file.save(after(2));
  expect(file.save({ ...after(2), moves: Array(50_001).fill({ type: 'pass' }) })).toContain(
    'limit is 50,000',
  );
  expect(movesIn(file.path)).toBe(2);
});
