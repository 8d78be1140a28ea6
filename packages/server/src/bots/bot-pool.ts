import { availableParallelism } from 'node:os';
import { messageOf } from '@turnsmith/core';
import { BotProcess, type JobEnd } from './bot-process.js';
import { BotQueue, type Lane, type QueuedJob } from './bot-queue.js';
import type { BotJob } from './job.js';

const SLOW_PROCESSES = Math.min(8, Math.max(2, availableParallelism() - 1));
const LOAD_MS = 60_000;
/** How long a job that was taken for quick may load, and then think, before it makes way for others. */
const QUICK_LOAD_MS = 5000;
const QUICK_THINK_MS = 500;
const LOOK_AGAIN_MS = 100;
const CLOSING = 'The server is closing.';
const UNWANTED = 'The move is no longer wanted.';

interface Task extends QueuedJob {
  readonly job: BotJob;
  readonly signal: AbortSignal;
  resolve(move: unknown): void;
  reject(error: Error): void;
}

/** A few child processes that all tables' bots share. They start on first use, and one that fails is replaced. */
export class BotPool {
  readonly #script: URL;
  readonly #timeMs: number;
  readonly #queue = new BotQueue<Task>(SLOW_PROCESSES);
  readonly #processes = new Set<BotProcess>();
  readonly #idle: BotProcess[] = [];
  #isClosed = false;

  /** `timeMs` is what a bot may take over one move, without the wait for a process. */
  constructor(script: URL, timeMs: number) {
    this.#script = script;
    this.#timeMs = timeMs;
  }

  /** Gives the bot's move, or rejects with the cause. An aborted `signal` drops a job that is still waiting. */
  think(job: BotJob, table: string, signal: AbortSignal): Promise<unknown> {
    const kind = `${job.module} ${job.name} ${job.request.kind}`;
    let drop: () => void;
    return new Promise((resolve, reject) => {
      const task: Task = { job, table, kind, signal, resolve, reject };
      drop = () => {
        if (this.#queue.drop(task)) reject(new Error(UNWANTED));
      };
      signal.addEventListener('abort', drop);
      this.#enqueue(task);
      this.#startTasks();
    }).finally(() => signal.removeEventListener('abort', drop));
  }

  /** Rejects every job, and resolves once the processes are gone. */
  async close(): Promise<void> {
    this.#isClosed = true;
    for (const task of this.#queue.waiting) {
      this.#queue.drop(task);
      task.reject(new Error(CLOSING));
    }
    for (const child of this.#processes) child.stop({ kind: 'broken', message: CLOSING });
    await Promise.all(Array.from(this.#processes, (child) => child.ended));
  }

  #enqueue(task: Task): void {
    if (this.#isClosed) task.reject(new Error(CLOSING));
    else if (task.signal.aborted) task.reject(new Error(UNWANTED));
    else this.#queue.add(task);
  }

  #startTasks(): void {
    for (let next = this.#queue.take(); next; next = this.#queue.take()) void this.#run(next.job, next.lane);
  }

  async #run(task: Task, lane: Lane): Promise<void> {
    const { end, ms } = await this.#runInProcess(task, lane).catch((error: unknown) => ({
      end: { kind: 'broken', message: `Its process did not start: ${messageOf(error)}` } as const,
      ms: 0,
    }));
    this.#queue.finish(task, ms, end.kind === 'moved' || end.kind === 'threw');
    if (end.kind === 'moved') task.resolve(end.move);
    else if (end.kind === 'interrupted') this.#enqueue(task);
    else task.reject(new Error(end.message));
    this.#startTasks();
  }

  async #runInProcess(task: Task, lane: Lane): Promise<{ end: JobEnd; ms: number }> {
    const child = this.#takeProcess();
    let isQuick = lane === 'quick';
    let isLoaded = false;
    let since = 0;
    let limit: NodeJS.Timeout | undefined;
    let quickLimit: NodeJS.Timeout | undefined;

    const makeWay = (): void => {
      isQuick = !this.#queue.demote(task);
      if (!isQuick) return;
      // A job of the same module would take as long to load.
      const isInTheWay = this.#queue.waitingQuick.some(
        ({ job }) => isLoaded || job.module !== task.job.module,
      );
      if (isInTheWay) child.stop({ kind: 'interrupted' });
      else quickLimit = setTimeout(makeWay, LOOK_AGAIN_MS);
    };
    const allow = (ms: number, quickMs: number, message: string): void => {
      clearTimeout(limit);
      clearTimeout(quickLimit);
      since = performance.now();
      // A timer cannot be set for longer: it would fire at once.
      limit = setTimeout(() => child.stop({ kind: 'broken', message }), Math.min(ms, 2 ** 31 - 1));
      if (isQuick) quickLimit = setTimeout(makeWay, quickMs);
    };

    allow(LOAD_MS, QUICK_LOAD_MS, 'It did not load within a minute.');
    const end = await child.run(task.job, () => {
      isLoaded = true;
      allow(this.#timeMs, QUICK_THINK_MS, `It gave no move within ${this.#timeMs / 1000} s.`);
    });
    clearTimeout(limit);
    clearTimeout(quickLimit);
    if (child.isUsable) this.#idle.push(child);
    return { end, ms: end.kind === 'moved' ? end.ms : performance.now() - since };
  }

  #takeProcess(): BotProcess {
    for (let child = this.#idle.pop(); child; child = this.#idle.pop()) {
      if (child.isUsable) return child;
    }
    const child = new BotProcess(this.#script);
    this.#processes.add(child);
    void child.ended.then(() => this.#processes.delete(child));
    return child;
  }
}
