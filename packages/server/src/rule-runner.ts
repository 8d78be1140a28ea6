import { createContext, Script } from 'node:vm';
import { english, phrase, type Phrase } from '@turnsmith/core';

export function tookLongerThan(seconds: number): Phrase {
  return phrase('The game’s rules took longer than {seconds} s over one step.', { seconds });
}

/** A game's code was cut off. Whatever it was changing is left half done. */
export class RuleTimeout extends Error {
  override readonly name: string = 'RuleTimeout';
  /** Whether the process hardly ran in that time, so that the machine may be to blame and not the rules. */
  readonly wasStarved: boolean;
  readonly phrase: Phrase;

  constructor(limitMs: number, cpuMs: number) {
    const cause = tookLongerThan(limitMs / 1000);
    super(english(cause));
    this.phrase = cause;
    this.wasStarved = cpuMs < limitMs / 4;
  }
}

interface Job {
  readonly work: () => unknown;
  readonly limitMs: number;
  readonly resolve: (result: never) => void;
  readonly reject: (error: unknown) => void;
}

/** After this long, sockets and timers get their turn. */
const BATCH_MS = 15;
/** The same after a job was cut off, in case the next is as bad. */
const REST_MS = 50;
const LONGEST_GATHER_MS = 20;

/**
 * Runs games' code under a time limit, so that a rule which never ends costs the other tables a second and no more.
 * `node:vm` can cut off any code that it calls, but starts a thread to do so, and so one call serves all the jobs
 * that have gathered.
 */
export class RuleRunner {
  readonly #limitMs: number;
  readonly #script = new Script('work()');
  readonly #context = createContext({});
  readonly #jobs: Job[] = [];
  #running: Job | undefined;
  /** When the next batch runs, if one is planned. */
  #next: 'soon' | 'later' | undefined;
  #lastBatchSize = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(limitMs: number) {
    this.#limitMs = limitMs;
  }

  /** Gives what `work` returns or throws, or rejects with a `RuleTimeout` after `times` the limit. */
  run<Result>(work: () => Result, times: number = 1): Promise<Result> {
    this.#plan(0);
    return this.#add(work, times);
  }

  /**
   * The same, but it waits for other jobs to share its batch: for `gatherMs`, or on a busy server a millisecond for
   * each job of the last batch. A batch, with its commit, costs as much as several moves.
   */
  runWithOthers<Result>(work: () => Result, gatherMs: number): Promise<Result> {
    this.#plan(Math.max(gatherMs, Math.min(this.#lastBatchSize, LONGEST_GATHER_MS)));
    return this.#add(work, 1);
  }

  /** Runs `work` at once and alone, under the same limit. It throws what that throws, or an error when it is cut off. */
  runNow<Result>(work: () => Result): Result {
    return this.#runWithin(this.#limitMs, work);
  }

  #runWithin<Result>(limitMs: number, work: () => Result): Result {
    this.#context.work = work;
    return this.#script.runInContext(this.#context, {
      timeout: Math.min(Math.ceil(limitMs), 2 ** 31 - 1),
    }) as Result;
  }

  #add<Result>(work: () => Result, times: number): Promise<Result> {
    return new Promise((resolve, reject) =>
      this.#jobs.push({ work, limitMs: this.#limitMs * times, resolve, reject }),
    );
  }

  #plan(inMs: number): void {
    if (this.#next === 'soon' || (this.#next === 'later' && inMs > 0)) return;
    clearTimeout(this.#timer);
    this.#next = inMs > 0 ? 'later' : 'soon';
    if (inMs > 0) this.#timer = setTimeout(() => this.#flush(), inMs);
    else setImmediate(() => this.#flush());
  }

  #flush(): void {
    const { limitMs } = this.#jobs[0]!;
    const cpuBefore = process.cpuUsage();
    let wasCutOff = false;
    this.#lastBatchSize = this.#jobs.length;
    try {
      this.#runWithin(limitMs + BATCH_MS, () => this.#runBatch());
    } catch {
      wasCutOff = true;
      const { user, system } = process.cpuUsage(cpuBefore);
      this.#running?.reject(new RuleTimeout(limitMs, (user + system) / 1000));
      this.#running = undefined;
    }
    this.#next = this.#jobs.length > 0 ? 'soon' : undefined;
    if (this.#next && wasCutOff) setTimeout(() => this.#flush(), REST_MS);
    else if (this.#next) setImmediate(() => this.#flush());
  }

  #runBatch(): void {
    const end = performance.now() + BATCH_MS;
    const { limitMs } = this.#jobs[0]!;
    do {
      const job = (this.#running = this.#jobs.shift()!);
      try {
        job.resolve(job.work() as never);
      } catch (error) {
        job.reject(error);
      }
      this.#running = undefined;
    } while (this.#jobs[0]?.limitMs === limitMs && performance.now() < end);
  }
}
