import { delve, readMap } from '@turnsmith/delve';
import { expect, test } from 'vitest';
import { runCommand } from '../test-support/run-command.js';
import { dungeonCommand } from './command.js';

const dungeon = (line: string) => runCommand(dungeonCommand(), 'dungeon', ...line.split(' '));
const mapOf = (seed: number) => delve.resolveSetup({ seed }).map;

test('prints the dungeon that a seed plays, as a map that loads again', async () => {
  const { status, stdout } = await dungeon('--seed 7');
  expect([status, readMap(stdout)]).toEqual([0, mapOf(7)]);
});

test('prints one line of JSON for each dungeon, from one seed after another', async () => {
  const { stdout } = await dungeon('--seed 4 --count 2 --json');
  const lines = stdout.trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toEqual([4, 5].map((seed) => ({ seed, rows: mapOf(seed) })));
});

test('parts dungeons of a chosen size with a blank line', async () => {
  const { stdout } = await dungeon('--count 2 --width 20 --height 10 --connection corridors');
  expect(stdout).toMatch(/^(\S{20}\n){10}\n(\S{20}\n){10}$/);
});

test.each([
  ['--seed x', 2, '--seed'],
  ['--count 0', 2, '--count'],
  ['--connection tunnels', 2, 'winding, corridors'],
  ['--width 1 --height 1', 1, 'at least two tiles'],
])('refuses %s in one line', async (line, status, cause) => {
  const result = await dungeon(line);
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringContaining(cause) });
  expect(result.stderr.trimEnd()).not.toContain('\n');
});
