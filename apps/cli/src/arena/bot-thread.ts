import { Worker } from 'node:worker_threads';
import { InputError, messageOf } from '@turnsmith/core';
import type { Answer, Entrant, Question } from './protocol.js';

const LOAD_TIMEOUT_MS = 60_000;

/** A worker in which bots think. It sees only copies of views, and can be stopped even in an endless loop. */
export class BotThread {
  readonly #script: URL;
  readonly #entrant: Entrant;
  #worker: Worker | null = null;
  #settle: (answer: Answer) => void = () => {};

  constructor(script: URL, entrant: Entrant) {
    this.#script = script;
    this.#entrant = entrant;
  }

  /** Starts the worker unless it is running. Throws an `InputError` if the bot cannot be loaded. */
  async start(): Promise<void> {
    if (this.#worker) return;
    const entrant = this.#entrant;
    const worker = new Worker(this.#script, {
      workerData: 'url' in entrant ? entrant.url : null,
      stdout: true,
    });
    this.#worker = worker;
    // Standard output is for the results alone.
    worker.stdout.on('data', (text: Buffer) => process.stderr.write(text));
    const fail = (cause: string): void => (this.#worker === worker ? this.stop(cause) : undefined);
    worker.on('message', (answer: Answer) => this.#worker === worker && this.#settle(answer));
    worker.on('error', (error: unknown) => fail(messageOf(error)));
    worker.on('exit', () => fail('It ended its thread.'));

    const timer = setTimeout(() => fail('It did not finish loading within a minute.'), LOAD_TIMEOUT_MS);
    const answer = await this.#nextAnswer();
    clearTimeout(timer);
    if ('error' in answer)
      throw new InputError('bad-bot', `${entrant.name}: The bot cannot be loaded. ${answer.error}`);
  }

  async ask(question: Question, signal: AbortSignal): Promise<Answer> {
    signal.addEventListener('abort', () => this.stop('It was stopped.'));
    this.#worker?.postMessage(question);
    return this.#nextAnswer();
  }

  /** Ends the worker, and with it any open question. */
  stop(cause: string): void {
    void this.#worker?.terminate();
    this.#worker = null;
    this.#settle({ error: cause });
  }

  #nextAnswer(): Promise<Answer> {
    return new Promise((resolve) => (this.#settle = resolve));
  }
}
