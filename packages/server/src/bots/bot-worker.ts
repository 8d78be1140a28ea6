import { existsSync } from 'node:fs';
import { register } from 'node:module';
import { getPriority, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { ActionVerifier, askPlayer, messageOf, type ActionPlayer, type Game } from '@turnsmith/core';
import type { BotJob, BotReport } from './job.js';

interface BotsModule {
  readonly game?: Game;
  readonly createBot?: (name: string, seed: number) => ActionPlayer;
  /** From `defineSearch`. */
  readonly search?: Pick<BotsModule, 'createBot'>;
}

const NICENESS = 10;
const report = (message: BotReport): void => parentPort!.postMessage(message);

/** The package's own TypeScript loader lies beside this file once it is built. */
const HOOKS = new URL('typescript-hooks.js', import.meta.url);
let hasHooks = false;

function load(module: string): Promise<BotsModule> {
  if (!hasHooks && /\.m?tsx?$/.test(module) && existsSync(HOOKS)) {
    register(HOOKS);
    hasHooks = true;
  }
  return import(/* @vite-ignore */ module);
}

async function think({ module, name, seed, request, view }: BotJob): Promise<unknown> {
  const { game, search, createBot = search?.createBot } = await load(module);
  if (!game || !createBot)
    throw new Error(
      'A module of bots must export `game`, and `createBot` or the `search` of `defineSearch`.',
    );
  const bot = createBot(name, seed);
  report({ kind: 'thinking' });
  const { signal } = new AbortController();
  return askPlayer(bot, { request, view, verifier: new ActionVerifier(game, view), signal });
}

// People's moves go first. Only Linux can lower one thread; elsewhere this would slow the whole server.
if (process.platform === 'linux' && getPriority() < NICENESS) setPriority(NICENESS);

parentPort!.on('message', (job: BotJob) => {
  think(job)
    .then((move) => report({ kind: 'moved', move }))
    .catch((error: unknown) => report({ kind: 'failed', message: messageOf(error) }));
});
