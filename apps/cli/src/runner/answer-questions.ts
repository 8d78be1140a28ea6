import { spawnSync } from 'node:child_process';
import { register } from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';
import { explainFault, placeIn } from './explain-fault.js';
import type { Posted } from './thread.js';

const HOOKS = new URL('typescript-hooks.js', import.meta.url).href;
const LOCATE_TIMEOUT_MS = 20_000;

/** Node tells where a module fails to parse or to link only as it crashes, so another process is left to crash. */
function crashReportOf(url: string): string {
  const code = `(await import('node:module')).register(${JSON.stringify(HOOKS)}); await import(${JSON.stringify(url)});`;
  const options = { encoding: 'utf8', timeout: LOCATE_TIMEOUT_MS } as const;
  return spawnSync(process.execPath, ['--input-type=module', '--eval', code], options).stderr ?? '';
}

/** Imports a user's module, in JavaScript or TypeScript. */
async function loadModule(url: string): Promise<object> {
  register(HOOKS);
  try {
    return (await import(/* @vite-ignore */ url)) as object;
  } catch (error) {
    if (error instanceof SyntaxError && !placeIn(error.stack ?? '')) error.stack = crashReportOf(url);
    throw error;
  }
}

export type Answerer<Question> = (question: Question, note: (note: unknown) => void) => Promise<unknown>;

const post = (posted: Posted): void => parentPort!.postMessage(posted);

async function reply(work: () => Promise<unknown>): Promise<void> {
  try {
    post({ answer: await work() });
  } catch (error) {
    post({ error: explainFault(error) });
  }
}

/** The inside of a `Thread`. `prepare` gets the exports of its module, if it has one. */
export function answerQuestions<Question>(
  prepare: (exported: object | null) => Answerer<Question>,
): Promise<void> {
  return reply(async () => {
    const answer = prepare(typeof workerData === 'string' ? await loadModule(workerData) : null);
    parentPort!.on(
      'message',
      (question: Question) => void reply(() => answer(question, (note) => post({ note }))),
    );
  });
}
