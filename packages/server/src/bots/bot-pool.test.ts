import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { climb } from '@turnsmith/core/test-support/ladder';
import { describe, expect, onTestFinished, test } from 'vitest';
import { tempFolder, until } from '../test-support/hosting.js';
import { BotPool } from './bot-pool.js';
import type { BotJob } from './job.js';

const script = new URL('../test-support/bot-worker.mjs', import.meta.url);
const module = new URL('../test-support/ladder-bots.ts', import.meta.url).href;
const jobOf = (name: string, seed = 1): BotJob => ({
  module,
  name,
  seed,
  request: { kind: 'action', seat: 0, turn: 0 },
  view: {},
});

function startPool(timeMs = 600_000) {
  const pool = new BotPool(script, timeMs);
  onTestFinished(() => pool.close());
  const think = (job: BotJob, table = 'table', signal = new AbortController().signal) =>
    pool.think(job, table, signal);
  const occupy = (job: BotJob, count: number) =>
    Array.from({ length: count }, (_, index) => think(job, `busy ${index}`).catch(String));
  return { pool, think, occupy };
}

/** A process that has ended, but that no parent has collected, does not count. */
function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

test('a bot thinks in another process, at a low priority, which ends with the pool', async () => {
  const { pool, think } = startPool();
  const { pid, priority } = (await think(jobOf('introspective'))) as { pid: number; priority: number };
  expect(pid).not.toBe(process.pid);
  expect(priority).toBeGreaterThanOrEqual(10);
  await pool.close();
  expect(isRunning(pid)).toBe(false);
  await expect(think(jobOf('brisk'))).rejects.toThrow('closing');
});

test.each([
  ['growing', 'out of memory'],
  ['buffering', 'out of memory'],
  ['aborting', 'SIGKILL'],
  ['exiting', 'exited with code 1'],
  ['throwing', 'JSON'],
])('a bot that is %s fails with its cause, and the next one moves', async (name, cause) => {
  const { think } = startPool();
  await expect(think(jobOf(name))).rejects.toThrow(cause);
  expect(await think(jobOf('brisk'))).toEqual(climb(2));
});

test('a module that failed to load is loaded anew once it is mended', async () => {
  const { think } = startPool(Infinity);
  const path = join(tempFolder(), 'bots.mjs');
  const job = { ...jobOf('brisk'), module: pathToFileURL(path).href };
  writeFileSync(path, 'throw new Error("Not yet.");');
  await expect(think(job)).rejects.toThrow('Not yet.');
  writeFileSync(path, `export * from '${module}';`);
  expect(await think(job)).toEqual(climb(2));
});

test('a cheap bot moves while the bots of thirty tables spin', async () => {
  const { pool, think, occupy } = startPool();
  const spinning = occupy(jobOf('spinning'), 30);
  expect(await think(jobOf('brisk'))).toEqual(climb(2));
  await pool.close();
  expect(new Set(await Promise.all(spinning))).toEqual(new Set(['Error: The server is closing.']));
});

test('a cheap bot that spins at some tables makes way for its other tables', async () => {
  const { think, occupy } = startPool();
  for (let move = 0; move < 5; move++) await think(jobOf('moody'));
  void occupy(jobOf('moody', 0), 4);
  expect(await think(jobOf('moody'), 'new')).toEqual(climb(2));
});

/** A module of the ladder's bots that first waits for `ms`. */
function slowModule(ms: number) {
  const path = join(tempFolder(), 'bots.mjs');
  writeFileSync(path, `await new Promise((done) => setTimeout(done, ${ms})); export * from '${module}';`);
  return pathToFileURL(path).href;
}

test('a cheap bot that is slow to load is not sent to the back for it', async () => {
  const { think, occupy } = startPool();
  void occupy(jobOf('spinning'), 30);
  expect(await think({ ...jobOf('brisk'), module: slowModule(6000) })).toEqual(climb(2));
});

test('a module that never loads makes way for the cheap bots of another', async () => {
  const { think, occupy } = startPool();
  void occupy({ ...jobOf('brisk'), module: slowModule(1e9) }, 30);
  void occupy({ ...jobOf('spinning'), module: slowModule(1e9) }, 1);
  expect(await think(jobOf('brisk'))).toEqual(climb(2));
});

test('a job that is no longer wanted leaves the queue', async () => {
  const { think, occupy } = startPool();
  void occupy(jobOf('spinning'), 10);
  const wanted = new AbortController();
  const move = think(jobOf('spinning'), 'table', wanted.signal);
  wanted.abort();
  await expect(move).rejects.toThrow('no longer wanted');
  await expect(think(jobOf('brisk'), 'table', wanted.signal)).rejects.toThrow('no longer wanted');
});

describe.skipIf(process.platform === 'win32')('in a server of its own', () => {
  /** Runs `program` through `node -e`, in a process group of its own, with `think` and `pool` at hand. */
  function startHost(program: string, flags: string[] = [], env: NodeJS.ProcessEnv = {}) {
    const pidFile = join(tempFolder(), 'pid');
    const source = `
      import { BotPool } from '${new URL('bot-pool.ts', import.meta.url).href}';
      const pool = new BotPool(new URL('${script.href}'), Number(process.env.BOT_MS ?? 600000));
      const think = (name) => pool.think({ ...${JSON.stringify(jobOf(''))}, name }, 'table', new AbortController().signal);
      ${program}`;
    const host = spawn(process.execPath, [...flags, '--import', 'tsx', '--input-type=module', '-e', source], {
      detached: true,
      env: { ...process.env, ...env, BOT_PID_FILE: pidFile },
    });
    onTestFinished(() => void host.kill('SIGKILL'));
    let output = '';
    for (const stream of [host.stdout, host.stderr]) stream.on('data', (data) => (output += data));
    const botPid = () => until(() => existsSync(pidFile) && Number(readFileSync(pidFile, 'utf8')));
    return { host, botPid, output: () => output };
  }

  test('a spinning bot does not outlive a server that is killed', async () => {
    const { host, botPid } = startHost(`await think('announcing');`);
    const pid = await botPid();
    expect(isRunning(pid)).toBe(true);
    host.kill('SIGKILL');
    await until(() => !isRunning(pid));
  });

  test('a bot that is out of time is killed', async () => {
    const program = `await think('announcing').catch((error) => console.log(error.message)); process.stdin.resume();`;
    const { botPid, output } = startHost(program, [], { BOT_MS: '1000' });
    const pid = await botPid();
    await until(() => !isRunning(pid) && output());
    expect(output()).toBe('It gave no move within 1 s.\n');
  });

  test('Ctrl-C fails no move, whether its process is starting or running', async () => {
    const { host, output } = startHost(`
      process.on('SIGINT', () => {});
      const interrupted = () => {
        const move = think('introspective');
        process.kill(-process.pid, 'SIGINT');
        return move;
      };
      const [first, second] = [await interrupted(), await interrupted()];
      console.log(first.pid === second.pid ? 'same process' : 'replaced');
      await pool.close();`);
    await once(host, 'close');
    expect(output()).toBe('same process\n');
  });

  test.each([
    ['a flag', ['--inspect=127.0.0.1:0'], {}],
    ['NODE_OPTIONS', [], { NODE_OPTIONS: '--inspect=127.0.0.1:0' }],
  ])('a debugger that %s opens is the server’s alone', async (_, flags, env) => {
    const program = `console.log(JSON.stringify(await think('brisk'))); await pool.close();`;
    const { host, output } = startHost(program, flags, env);
    await once(host, 'close');
    expect(output()).toContain(JSON.stringify(climb(2)));
    expect(output().match(/Debugger listening/g)).toHaveLength(1);
  });
});
