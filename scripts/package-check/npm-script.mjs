// Runs a server through npm, as a host would.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { env } from './consumer.mjs';

async function addressOf(server) {
  let printed = '';
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    printed += stripVTControlCharacters(String(chunk));
    const [url] = /http:\/\/\S+\//.exec(printed) ?? [];
    if (url) return url;
  }
  throw new Error(`The server printed no address:\n${printed}`);
}

/** Runs `npm ARGS` until the test ends, and resolves once it has printed an address. */
export async function startWithNpm(context, cwd, args, moreEnv = {}) {
  // A group of its own, so that nothing is left of it even if the server does not end with npm.
  const npm = spawn('npm', args, {
    cwd,
    env: { ...env, ...moreEnv },
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let isRunning = true;
  npm.on('close', () => (isRunning = false)).stderr.pipe(process.stderr, { end: false });
  context.after(() => isRunning && npm.pid && process.kill(-npm.pid));
  const url = await addressOf(npm);
  npm.stdout.resume();
  return {
    url,
    stderr: npm.stderr,
    /** Signals npm alone, as a supervisor does. */
    async assertEndsOnSigterm() {
      npm.kill('SIGTERM');
      assert.deepEqual(await once(npm, 'exit'), [0, null]);
      await assert.rejects(fetch(url));
    },
  };
}
