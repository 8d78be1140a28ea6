/** A move that is expected within this time is quick. */
const QUICK_MS = 50;
/** Up to this time it may be a quick one that was measured in a cold process, or on a busy machine. */
const PERHAPS_QUICK_MS = 250;
const SAMPLES = 5;
const REMEMBERED_TABLES = 10_000;

/** A job, as far as the order of jobs depends on it. */
export interface QueuedJob {
  readonly table: string;
  /** Jobs of one kind, such as the moves of Inlay's `easy`, are expected to cost about the same. */
  readonly kind: string;
}

/**
 * Quick jobs may use every process. Slow ones leave one free. Suspect ones, whose bot has just
 * crashed or overrun, are slow jobs that may use only half of those processes between them.
 */
export type Lane = 'quick' | 'slow' | 'suspect';

/** The time that a bot's last few moves took. */
class Cost {
  /** Their median. Undefined before the first move. */
  typicalMs: number | undefined;
  isSuspect = false;
  readonly #samples: number[];

  constructor(guessMs?: number) {
    this.typicalMs = guessMs;
    this.#samples = guessMs === undefined ? [] : [guessMs];
  }

  add(ms: number): void {
    if (this.#samples.push(ms) > SAMPLES) this.#samples.shift();
    this.typicalMs = this.#samples.toSorted((a, b) => a - b)[Math.floor(this.#samples.length / 2)];
    this.isSuspect = false;
  }
}

interface Arrival {
  /** The reading of the queue's `#shareMs` when the job came. */
  readonly shareMs: number;
  /** How many jobs its table then had, with this one. They split the table's share. */
  readonly jobsAtTable: number;
}

/**
 * Decides which job runs next, by fair queueing: the one that would end first if all tables' bots
 * ran at once, each table at an equal speed. So a cheap job overtakes dear ones, and none waits for ever.
 */
export class BotQueue<Job extends QueuedJob> {
  readonly #slowProcesses: number;
  readonly #waiting = new Map<Job, Arrival>();
  readonly #running = new Map<Job, Lane>();
  readonly #kinds = new Map<string, Cost>();
  /** Each table's own costs, by kind. The table that was served longest ago is first. */
  readonly #tables = new Map<string, Map<string, Cost>>();
  /** The time that is due so far to a table that always had a job. */
  #shareMs = 0;

  /** One more job than `slowProcesses` may run at once. */
  constructor(slowProcesses: number) {
    this.#slowProcesses = slowProcesses;
  }

  get waiting(): Job[] {
    return [...this.#waiting.keys()];
  }

  /** Those that could run in the process that is kept for quick jobs. */
  get waitingQuick(): Job[] {
    return this.waiting.filter((job) => this.#laneOf(job, false) === 'quick');
  }

  add(job: Job): void {
    const others = this.#jobs().filter(({ table }) => table === job.table);
    this.#waiting.set(job, { shareMs: this.#shareMs, jobsAtTable: others.length + 1 });
  }

  /** False if the job is not waiting. */
  drop(job: Job): boolean {
    return this.#waiting.delete(job);
  }

  /** The job to start now, if any may. It counts as running until `finish`. */
  take(): { readonly job: Job; readonly lane: Lane } | null {
    if (this.#running.size > this.#slowProcesses) return null;
    const hasRoom = { quick: true, slow: this.#hasSlowRoom(), suspect: this.#hasSuspectRoom() };
    let first: { job: Job; lane: Lane; endMs: number } | null = null;
    for (const [job, { shareMs, jobsAtTable }] of this.#waiting) {
      const lane = this.#laneOf(job, hasRoom.slow);
      if (!hasRoom[lane]) continue;
      // The kind's cost and not the table's, so that one slow move, as in a cold process, costs a table no turns.
      const endMs = shareMs + jobsAtTable * (this.#kinds.get(job.kind)?.typicalMs ?? QUICK_MS);
      if (!first || endMs < first.endMs) first = { job, lane, endMs };
    }
    if (!first) return null;
    const { job, lane } = first;
    this.#waiting.delete(job);
    this.#running.set(job, lane);
    return { job, lane };
  }

  /** A job that ran as quick is not. False if there is no room for it among the suspect ones. */
  demote(job: Job): boolean {
    if (!this.#hasSuspectRoom()) return false;
    this.#running.set(job, 'suspect');
    return true;
  }

  /** The job held a process for `ms`. It has not answered if it crashed or was stopped. */
  finish(job: Job, ms: number, hasAnswered: boolean): void {
    this.#shareMs += ms / new Set(this.#jobs().map(({ table }) => table)).size;
    this.#running.delete(job);

    const costs = this.#costsAt(job.table);
    const ofKind = this.#kinds.get(job.kind) ?? new Cost();
    const atTable = costs.get(job.kind) ?? new Cost(ofKind.typicalMs);
    this.#kinds.set(job.kind, ofKind);
    costs.set(job.kind, atTable);
    if (hasAnswered) {
      ofKind.add(ms);
      atTable.add(ms);
    } else {
      atTable.isSuspect = true;
      // A bot that has answered elsewhere may fail only in this table's position.
      ofKind.isSuspect = ofKind.typicalMs === undefined;
    }
  }

  #jobs(): Job[] {
    return [...this.#waiting.keys(), ...this.#running.keys()];
  }

  #laneOf(job: Job, hasSlowRoom: boolean): Lane {
    const cost = this.#tables.get(job.table)?.get(job.kind) ?? this.#kinds.get(job.kind);
    if (cost?.isSuspect) return 'suspect';
    const ms = cost?.typicalMs ?? PERHAPS_QUICK_MS;
    if (ms <= QUICK_MS) return 'quick';
    if (ms > PERHAPS_QUICK_MS || hasSlowRoom) return 'slow';
    // In doubt, a kind that has no process at all may try the one that is kept free.
    const hasProcess = [...this.#running.keys()].some(({ kind }) => kind === job.kind);
    return hasProcess ? 'slow' : 'quick';
  }

  #countRunning(lane: Lane): number {
    return [...this.#running.values()].filter((each) => each === lane).length;
  }

  #hasSlowRoom(): boolean {
    return this.#countRunning('slow') + this.#countRunning('suspect') < this.#slowProcesses;
  }

  #hasSuspectRoom(): boolean {
    return this.#hasSlowRoom() && this.#countRunning('suspect') < Math.floor(this.#slowProcesses / 2);
  }

  #costsAt(table: string): Map<string, Cost> {
    const costs = this.#tables.get(table) ?? new Map<string, Cost>();
    this.#tables.delete(table);
    this.#tables.set(table, costs);
    if (this.#tables.size > REMEMBERED_TABLES) this.#tables.delete(this.#tables.keys().next().value!);
    return costs;
  }
}
