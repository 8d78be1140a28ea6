import { connect } from 'node:net';
import { join } from 'node:path';
import { ladder } from '@turnsmith/core/test-support/ladder';
import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../limits.js';
import { rawClient, startServer, tempFolder, twoAt, until } from '../test-support/hosting.js';
import { runCommand, startServing } from '../test-support/server-command.js';

test('flags set the limits, the proxies, the origins and the metrics', async () => {
  const flags = '--port 0 --proxies 1 --connections-per-address 1 --origin https://a.test/ --metrics-port 0';
  const { url, printed } = await startServing([...flags.split(' '), '--retention-days', 'Infinity']);
  const from = (address: string) =>
    rawClient(url, { extraHeaders: { Origin: 'https://a.test', 'X-Forwarded-For': address } }).refusal;
  expect([await from('192.0.2.1'), await from('192.0.2.2')]).toEqual([null, null]);
  expect(await from('192.0.2.1')).toBe('too-many-connections');
  const [metrics] = /http:\S+\/metrics/.exec(printed.stdout)!;
  expect(await (await fetch(metrics)).text()).toContain('turnsmith_sockets_refused_total 1');
});

test('the help has a flag for every limit, and names the other commands', async () => {
  const { stdout } = await runCommand(['--help']);
  const flags = Array.from(stdout.matchAll(/--([a-z-]+)/g), ([, flag]) => flag!.replaceAll('-', ''));
  expect(flags).toEqual(
    expect.arrayContaining(Object.keys(DEFAULT_LIMITS).map((name) => name.toLowerCase())),
  );
  expect(stdout).toContain('“backup” and “tables”');
});

test('PORT is obeyed, unless --port is given', async () => {
  const PORT = String((await startServer()).port);
  expect((await runCommand([], { PORT })).stderr).toContain(`Port ${PORT} is already in use.`);
  expect((await startServing(['--port', '0'], { PORT })).url).not.toContain(PORT);
  expect(await runCommand([], { PORT: 'web' })).toMatchObject({
    status: 1,
    stderr: 'ladder: The environment variable PORT must be a whole number from 0 to 65535, not “web”.\n',
  });
});

test.each([
  [['--bot-time-ms', ''], 'Give a number from 1 to'],
  [['serve', '--retention-days', '-1'], 'Give a number above 0'],
  [['--host', ''], 'Give an address'],
  [['--origin', 'example.org'], 'Give an origin'],
  [['--metrics-host', '127.0.0.1'], 'needs --metrics-port'],
  [['bakup'], 'Did you mean backup?'],
])('%j gets one line and status 2', async (args, cause) => {
  const { status, stderr } = await runCommand(args);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^ladder: .*\n$/)]);
  expect(stderr).toContain(cause);
});

test.skipIf(process.platform === 'win32')(
  'Ctrl-C ends it with 0, though npm passes the signal on too',
  async () => {
    const database = join(tempFolder(), 'tables.db');
    const { url, child, ended } = await startServing(['--port', '0', '--database', database]);
    const { north } = await twoAt(url, ladder);
    // A client that never finishes its request holds the server in the middle of closing.
    const slow = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {});
    await new Promise((resolve) => slow.write('GET / HTTP/1.1\r\n', resolve));
    await fetch(url);
    child.kill('SIGINT');
    await until(() => north.session.link.status === 'offline');
    child.kill('SIGINT');
    slow.end();
    expect((await ended).status).toBe(0);
  },
);
