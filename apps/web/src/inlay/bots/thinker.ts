import { wrap, type Remote } from 'comlink';
import { BotUnavailableError } from 'turnsmith/shell';
import type { BotApi } from './worker.js';

const IDLE_MS = 60_000;

interface Thread {
  readonly worker: Worker;
  readonly api: Remote<BotApi>;
}

function startThread(): Thread {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return { worker, api: wrap(worker) };
}

function failureOf(event: Event): Error {
  event.preventDefault();
  if (event instanceof ErrorEvent) return new Error(event.message);
  return new BotUnavailableError('Its program could not be loaded. Check the connection.');
}

/** Runs the bots' searches in a Web Worker, which starts with the first and ends when it has long been idle. */
export class Thinker {
  #idle: { readonly thread: Thread; readonly timer: ReturnType<typeof setTimeout> } | undefined;

  /** A search cannot be interrupted, so an abort or a failure ends its worker, and the next starts another. */
  async think<Result>(ask: (api: Remote<BotApi>) => Promise<Result>, signal: AbortSignal): Promise<Result> {
    signal.throwIfAborted();
    const thread = this.#take();
    const settled = new AbortController();
    try {
      const result = await new Promise<Result>((resolve, reject) => {
        const until = { signal: settled.signal };
        signal.addEventListener('abort', () => reject(signal.reason), until);
        thread.worker.addEventListener('error', (event) => reject(failureOf(event)), until);
        ask(thread.api).then(resolve, reject);
      });
      this.#keep(thread);
      return result;
    } catch (error) {
      thread.worker.terminate();
      throw error;
    } finally {
      settled.abort();
    }
  }

  #take(): Thread {
    const idle = this.#idle;
    this.#idle = undefined;
    clearTimeout(idle?.timer);
    return idle?.thread ?? startThread();
  }

  #keep(thread: Thread): void {
    const end = (): void => this.#take().worker.terminate();
    if (this.#idle) end();
    this.#idle = { thread, timer: setTimeout(end, IDLE_MS) };
  }
}
