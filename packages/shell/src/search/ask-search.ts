import type { GameRequest } from '@turnsmith/core';
import { idOf, type GameEntry } from '../games/game-entry.js';
import { BotUnavailableError } from '../play/bot-unavailable-error.js';

/** What `defineSearch` answers to. Without a `name` it wants a hint. */
export interface SearchQuestion {
  readonly name?: string;
  readonly seed: number;
  readonly request: GameRequest;
  readonly view: unknown;
}

/** One of the search's best moves. */
export interface Advice {
  readonly move: unknown;
  readonly value: number;
  readonly text: string;
}

type Reply = { readonly best: readonly Advice[] } | { readonly error: string };

/** @translate */
const NOT_LOADED = 'Its program could not be loaded. Check the connection.';

function failureOf(event: Event): Error {
  event.preventDefault();
  if (event instanceof ErrorEvent) return new Error(event.message);
  return new BotUnavailableError(NOT_LOADED);
}

/** Runs one search in a worker of its own, which ends with the answer or the abort. Gives the best move first. */
export async function askSearch(
  entry: GameEntry,
  question: SearchQuestion,
  signal: AbortSignal,
): Promise<readonly Advice[]> {
  signal.throwIfAborted();
  const worker = entry.searchWorker!();
  const { port1: answers, port2: forWorker } = new MessageChannel();
  const settled = new AbortController();
  try {
    const reply = await new Promise<Reply>((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason), { signal: settled.signal });
      worker.addEventListener('error', (event) => reject(failureOf(event)));
      answers.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data);
      worker.postMessage({ searchOf: idOf(entry), ...question }, [forWorker]);
    });
    if ('error' in reply) throw new Error(reply.error);
    return reply.best;
  } finally {
    settled.abort();
    answers.close();
    worker.terminate();
  }
}
