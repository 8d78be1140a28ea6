import { wrap, type Remote } from 'comlink';
import { BotUnavailableError } from 'turnsmith/shell';

const IDLE_MS = 60_000;
/** @translate */
const NOT_LOADED = 'Its program could not be loaded. Check the connection.';

interface Thread<Api> {
  readonly worker: Worker;
  readonly api: Remote<Api>;
}

function failureOf(event: Event): Error {
  event.preventDefault();
  if (event instanceof ErrorEvent) return new Error(event.message);
  return new BotUnavailableError(NOT_LOADED);
}

/** Runs searches in a Web Worker, which starts with the first and ends when it has long been idle. */
export class Thinker<Api> {
  readonly #start: () => Worker;
  #idle: { readonly thread: Thread<Api>; readonly timer: ReturnType<typeof setTimeout> } | undefined;

  constructor(start: () => Worker) {
    this.#start = start;
  }

  /** A search cannot be interrupted, so an abort or a failure ends its worker, and the next starts another. */
  async think<Result>(ask: (api: Remote<Api>) => Promise<Result>, signal: AbortSignal): Promise<Result> {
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

  #take(): Thread<Api> {
    const idle = this.#idle;
    this.#idle = undefined;
    clearTimeout(idle?.timer);
    if (idle) return idle.thread;
    const worker = this.#start();
    return { worker, api: wrap<Api>(worker) };
  }

  #keep(thread: Thread<Api>): void {
    const end = (): void => this.#take().worker.terminate();
    if (this.#idle) end();
    this.#idle = { thread, timer: setTimeout(end, IDLE_MS) };
  }
}
