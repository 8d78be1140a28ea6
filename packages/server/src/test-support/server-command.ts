import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { tempFolder, until } from './hosting.js';

/** A built app with these files, and a page. */
export function appWith(files: Record<string, string | Buffer> = {}) {
  const app = join(tempFolder(), '.hidden', 'app');
  for (const [name, content] of Object.entries({ 'index.html': '<h1>Ladder</h1>', ...files })) {
    mkdirSync(dirname(join(app, name)), { recursive: true });
    writeFileSync(join(app, name), content);
  }
  return app;
}

/** Starts the ladder's server file in a process of its own. `ended` gives what a shell would see. */
export function startCommand(args: readonly string[], env: NodeJS.ProcessEnv = {}) {
  const file = join(import.meta.dirname, 'ladder-server.ts');
  const own = { APP: appWith(), PORT: '', TURNSMITH_DATABASE: '', XDG_DATA_HOME: tempFolder() };
  const child = spawn(process.execPath, ['--import', 'tsx', file, ...args], {
    env: { ...process.env, ...own, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text: string) => (printed[name] += text));
  const ended = once(child, 'close').then(([code, signal]) => ({ status: code ?? signal, ...printed }));
  return { child, printed, ended };
}

export const runCommand = (args: readonly string[], env?: NodeJS.ProcessEnv) => startCommand(args, env).ended;

/** Resolves once the server listens. */
export async function startServing(args: readonly string[], env?: NodeJS.ProcessEnv) {
  const { child, printed, ended } = startCommand(args, env);
  await until(() => printed.stdout.includes('Ctrl-C') || child.exitCode !== null);
  const [url] = /http:\S+/.exec(printed.stdout) ?? [];
  if (!url) throw new Error(`The server did not start: ${(await ended).stderr}`);
  const stop = () => {
    child.kill('SIGTERM');
    return ended;
  };
  return { url, child, printed, ended, stop };
}
