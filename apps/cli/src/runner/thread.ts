import { Worker } from 'node:worker_threads';
import { InputError } from '@turnsmith/core';
import { explainFault } from './explain-fault.js';

/** What a thread posts: notes while it works, and then one answer or one error. It answers once for loading. */
export type Posted = { readonly note: unknown } | { readonly answer: unknown } | { readonly error: string };

export interface AskOptions<Note> {
  /** How long the thread may stay silent. Default: for ever. */
  readonly silenceLimitMs?: number;
  readonly onNote?: (note: Note) => void;
}

/** A thread was ended because it stayed silent for too long. */
export class SilenceError extends Error {}

export const LOAD_TIMEOUT_MS = 60_000;

/** A worker that runs a user's module. It sees only copies, and can be stopped even in an endless loop. */
export class Thread<Question, Answer, Note = never> {
  readonly #script: URL;
  readonly #module: string | null;
  readonly #refusal: string;
  #worker: Worker | null = null;
  #receive: (posted: Posted | Error) => void = () => {};

  /** `module` is a file URL for the script to load, and `refusal` begins the message if it cannot. */
  constructor(script: URL, module: string | null, refusal: string) {
    this.#script = script;
    this.#module = module;
    this.#refusal = refusal;
  }

  /** Starts the worker unless it is running. Throws an `InputError` if the module cannot be loaded. */
  async start(): Promise<void> {
    if (this.#worker) return;
    const worker = new Worker(this.#script, { workerData: this.#module, stdout: true });
    this.#worker = worker;
    // Standard output is for the results alone.
    worker.stdout.on('data', (text: Buffer) => process.stderr.write(text));
    const fail = (cause: string): void => (this.#worker === worker ? this.stop(new Error(cause)) : undefined);
    worker.on('message', (posted: Posted) => this.#worker === worker && this.#receive(posted));
    worker.on('error', (error: unknown) => fail(explainFault(error)));
    worker.on('exit', () => fail('It ended its thread.'));
    await this.#nextAnswer({ silenceLimitMs: LOAD_TIMEOUT_MS }).catch(({ message }: Error) => {
      throw new InputError('bad-module', `${this.#refusal} ${message}`);
    });
  }

  /** Rejects if the work throws or the thread ends. One question at a time. */
  ask(question: Question, options: AskOptions<Note> = {}): Promise<Answer> {
    if (!this.#worker) return Promise.reject(new Error('It ended its thread.'));
    this.#worker.postMessage(question);
    return this.#nextAnswer(options);
  }

  get isRunning(): boolean {
    return this.#worker !== null;
  }

  /** Ends the worker, and with it any open question. */
  stop(cause: Error = new Error('It was stopped.')): void {
    void this.#worker?.terminate();
    this.#worker = null;
    this.#receive(cause);
  }

  #nextAnswer({ silenceLimitMs, onNote }: AskOptions<Note>): Promise<Answer> {
    const giveUp = (): void =>
      this.stop(new SilenceError(`It gave no sign for ${silenceLimitMs! / 1000} s.`));
    const timer = silenceLimitMs === undefined ? undefined : setTimeout(giveUp, silenceLimitMs);
    return new Promise<Answer>((resolve, reject) => {
      this.#receive = (posted) => {
        if (posted instanceof Error) reject(posted);
        else if ('error' in posted) reject(new Error(posted.error));
        else if ('answer' in posted) resolve(posted.answer as Answer);
        else {
          timer?.refresh();
          onNote?.(posted.note as Note);
        }
      };
    }).finally(() => clearTimeout(timer));
  }
}
