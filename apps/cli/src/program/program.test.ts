import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { printJson, wholeNumber } from '@turnsmith/command-line';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { runCommand, tempFile, tempFolder } from '../test-support/run-command.js';
import { readUserFile } from './read-file.js';

function run(...args: string[]) {
  const size = new Command('size')
    .argument('<file>')
    .option('--times <n>', '', wholeNumber(1, 9), 1)
    .action(async (path, { times }) => printJson(await readUserFile(path, (bytes) => bytes.length * times)));
  return runCommand(size, ...args);
}

test('a command that works prints its result and ends with status 0', async () => {
  expect(await run('size', tempFile('abc'), '--times', '2')).toEqual({
    status: 0,
    stdout: '6\n',
    stderr: '',
  });
});

test('the version and the help are no errors', async () => {
  expect(await run('--version')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+/) });
  expect(await run()).toMatchObject({ status: 0, stdout: expect.stringContaining('Usage: turnsmith') });
});

test('help reaches a command inside another', async () => {
  const { stdout } = await runCommand(
    new Command('play').addCommand(new Command('nim')),
    'help',
    'play',
    'nim',
  );
  expect(stdout).toContain('Usage: turnsmith play nim');
});

test.each([
  [['siez'], "unknown command 'siez' (Did you mean size?)"],
  [['help', 'bogus'], "unknown command 'bogus'"],
  [['help', 'size', 'bogus'], "unknown command 'size bogus'"],
  [['size'], "missing required argument 'file'"],
  [['size', 'a', 'b'], 'too many arguments'],
  [['size', 'a', '--\u001b[2J'], "unknown option '--\ufffd[2J'"],
  ...['0', '10', '1.5', '1e0', '', 'x'].map((n) => [['size', 'a', '--times', n], 'whole number from 1 to 9']),
] as [string[], string][])('the wrong command line %j gets one line and status 2', async (args, cause) => {
  const { status, stdout, stderr } = await run(...args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^turnsmith: .*\n$/);
  expect(stderr).toContain(cause);
});

test('a file that cannot be read is named with the cause', async () => {
  const folder = tempFolder();
  const missing = join(folder, 'missing');
  expect(await run('size', missing)).toEqual({
    status: 1,
    stdout: '',
    stderr: `turnsmith: ${missing}: There is no such file or folder.\n`,
  });
  expect((await run('size', folder)).stderr).toBe(`turnsmith: ${folder}: This is a folder, not a file.\n`);
});

test('a file of 5 MB is read, and one byte more is refused', async () => {
  const path = tempFile('');
  truncateSync(path, 5_000_000);
  expect((await run('size', path)).stdout).toBe('5000000\n');
  truncateSync(path, 5_000_001);
  expect((await run('size', path)).stderr).toContain('limit of 5 MB');
});

test.skipIf(process.platform === 'win32')('an endless device is refused at the limit', async () => {
  expect((await run('size', '/dev/zero')).stderr).toContain('limit of 5 MB');
});

test('JSON output holds no raw control code, and reads back unchanged', async () => {
  const name = 'a\u001b\u009b\u202eb';
  const { stdout } = await runCommand(
    new Command('say').action(() => printJson(name)),
    'say',
  );
  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(stdout)).toBe(name);
});
