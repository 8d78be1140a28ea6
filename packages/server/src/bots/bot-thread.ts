import { existsSync } from 'node:fs';
import { register } from 'node:module';
import { parentPort } from 'node:worker_threads';
import { ActionVerifier, askPlayer, messageOf, type ActionPlayer, type Game } from '@turnsmith/core';
import type { BotJob, BotReport } from './job.js';

interface GameBots {
  readonly game: Game;
  readonly createBot: (name: string, seed: number) => ActionPlayer;
}

interface BotsModule extends Partial<GameBots> {
  /** From `defineSearch`. */
  readonly search?: Pick<GameBots, 'createBot'>;
}

const report = (message: BotReport): void => parentPort!.postMessage(message);

/** The package's own TypeScript loader lies beside this file once it is built. */
const HOOKS = new URL('typescript-hooks.js', import.meta.url);
let hasHooks = false;

async function load(module: string): Promise<GameBots> {
  if (!hasHooks && /\.m?tsx?$/.test(module) && existsSync(HOOKS)) {
    register(HOOKS);
    hasHooks = true;
  }
  const exported: BotsModule = await import(/* @vite-ignore */ module);
  const { game, search, createBot = search?.createBot } = exported;
  if (!game || !createBot)
    throw new Error(
      'A module of bots must export `game`, and `createBot` or the `search` of `defineSearch`.',
    );
  return { game, createBot };
}

async function answer({ module, name, seed, request, view }: BotJob): Promise<void> {
  const { game, createBot } = await load(module);
  report({ kind: 'thinking' });
  const start = performance.now();
  try {
    const { signal } = new AbortController();
    const verifier = new ActionVerifier(game, view);
    const move = await askPlayer(createBot(name, seed), { request, view, verifier, signal });
    report({ kind: 'moved', move, ms: performance.now() - start });
  } catch (error) {
    report({ kind: 'threw', message: messageOf(error) });
  }
}

/** Finds a move for each job that this thread is sent. */
export function answerJobs(): void {
  parentPort!.on('message', (job: BotJob) => {
    // Node remembers an import that failed, so only a new process can load the module once it is mended.
    answer(job).catch((error: unknown) => report({ kind: 'broken', message: messageOf(error) }));
  });
}
