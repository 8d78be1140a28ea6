import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { freePort } from './postgres.js';

/** A server process that can be killed, and started again on its port. */
export async function startHost(database: string, env: NodeJS.ProcessEnv = {}) {
  const port = await freePort();
  const logged: string[] = [];
  let child: ChildProcess;
  const start = () =>
    new Promise<void>((resolve, reject) => {
      child = fork(new URL('host-main.ts', import.meta.url), [database, String(port)], {
        execArgv: ['--import', 'tsx'],
        env: { ...process.env, ...env },
      });
      child.on('message', (line: string) => (line === 'listening' ? resolve() : logged.push(line)));
      child.on('exit', (code) => reject(new Error(`The server ended with ${code}.`)));
    });
  const isAlive = () => child.exitCode === null && child.signalCode === null;
  const end = async (cause: () => void) => {
    if (!isAlive()) throw new Error('The server had ended by itself.');
    const ended = once(child, 'exit');
    cause();
    await ended;
  };
  onTestFinished(() => void child.kill('SIGKILL'));
  await start();
  return {
    url: `http://127.0.0.1:${port}`,
    logged,
    start,
    isAlive,
    pid: () => child.pid!,
    kill: () => end(() => child.kill('SIGKILL')),
    killAfterNextCommit: () => end(() => child.send('die')),
  };
}
