import { parentPort, workerData } from 'node:worker_threads';
import { explainFault } from './explain-fault.js';
import { loadModule } from './load-module.js';
import type { Posted } from './thread.js';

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
