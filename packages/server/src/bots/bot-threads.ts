import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { BotJob, BotReport } from './job.js';

const LOAD_MS = 60_000;
const MAX_THREADS = 8;
const HEAP_MB = 512;

/** Gives a bot's move from `worker`, or rejects if it fails, takes too long or ends. */
function runJob(worker: Worker, job: BotJob, timeMs: number): Promise<unknown> {
  let timer: NodeJS.Timeout;
  return new Promise((resolve, reject) => {
    const failAfter = (ms: number, message: string): void => {
      clearTimeout(timer);
      timer = setTimeout(() => reject(new Error(message)), ms);
    };
    failAfter(LOAD_MS, 'It did not load within a minute.');
    worker.on('message', (report: BotReport) => {
      if (report.kind === 'thinking') failAfter(timeMs, `It gave no move within ${timeMs / 1000} s.`);
      else if (report.kind === 'moved') resolve(report.move);
      else reject(new Error(report.message));
    });
    worker.on('error', reject).on('exit', () => reject(new Error('Its thread ended.')));
    worker.postMessage(job);
  }).finally(() => {
    clearTimeout(timer);
    for (const event of ['message', 'error', 'exit']) worker.removeAllListeners(event);
    worker.on('error', () => {});
  });
}

/** A few threads that bots take in turn. They start on first use, and one that fails is replaced. */
export class BotThreads {
  readonly #script: URL;
  readonly #timeMs: number;
  readonly #idle: Worker[] = [];
  readonly #all = new Set<Worker>();
  /** Bots that a person is waiting for go first. */
  readonly #waiting = { awaited: [] as (() => void)[], unattended: [] as (() => void)[] };
  #free = Math.min(MAX_THREADS, Math.max(2, availableParallelism() - 1));
  #isClosed = false;

  constructor(script: URL, timeMs: number) {
    this.#script = script;
    this.#timeMs = timeMs;
  }

  async think(job: BotJob, isAwaited: boolean): Promise<unknown> {
    if (this.#free > 0) this.#free--;
    else
      await new Promise<void>((resolve) => this.#waiting[isAwaited ? 'awaited' : 'unattended'].push(resolve));
    try {
      return await this.#thinkNow(job);
    } finally {
      const next = this.#waiting.awaited.shift() ?? this.#waiting.unattended.shift();
      if (next) next();
      else this.#free++;
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#all].map((worker) => worker.terminate()));
  }

  async #thinkNow(job: BotJob): Promise<unknown> {
    if (this.#isClosed) throw new Error('The server is closing.');
    const worker = this.#takeWorker();
    try {
      const move = await runJob(worker, job, this.#timeMs);
      this.#idle.push(worker);
      return move;
    } catch (error) {
      this.#all.delete(worker);
      void worker.terminate();
      throw error;
    }
  }

  #takeWorker(): Worker {
    for (let worker = this.#idle.pop(); worker; worker = this.#idle.pop()) {
      // One that has ended by itself since has no id.
      if (worker.threadId >= 0) return worker;
      this.#all.delete(worker);
    }
    const worker = new Worker(this.#script, { resourceLimits: { maxOldGenerationSizeMb: HEAP_MB } });
    this.#all.add(worker);
    return worker;
  }
}
