import { fork, type ChildProcess } from 'node:child_process';
import { getPriority, setPriority } from 'node:os';
import { fileURLToPath } from 'node:url';
import { messageOf } from '@turnsmith/core';
import type { BotJob, BotReport } from './job.js';

const NICENESS = 10;
const LOADER_FLAG_WITH_VALUE = /^(--import|--require|-r|--(experimental-)?loader|--conditions|-C)(=|$)/;
const LOADER_SWITCH =
  /^--(experimental-(\w+-types|\w+-modules?)|preserve-symlinks|enable-source-maps|no-warnings)$/;
const INSPECTOR_FLAG = /(^|\s)--inspect(-brk|-wait)?(=\S*)?(?=\s|$)/g;

/** The flags that say how modules load. Others, such as `-e`, `--watch` or `--inspect`, are the server's alone. */
function loaderFlags(flags: readonly string[]): string[] {
  return flags.flatMap((flag, index) => {
    if (LOADER_FLAG_WITH_VALUE.test(flag)) return flag.includes('=') ? [flag] : flags.slice(index, index + 2);
    return LOADER_SWITCH.test(flag) ? [flag] : [];
  });
}

/** People's moves go first. */
function lowerPriority(pid: number): void {
  try {
    if (getPriority() < NICENESS) setPriority(pid, NICENESS);
  } catch {
    // A sandbox may forbid it, and bots can play all the same.
  }
}

/** How a job ended. One that was `interrupted` is to be run again. */
export type JobEnd = Exclude<BotReport, { kind: 'thinking' }> | { readonly kind: 'interrupted' };

function endOf(code: number | null, signal: NodeJS.Signals | null): JobEnd {
  // A signal to the server's group has met a process that was still starting, and did not yet ignore it.
  if (signal === 'SIGINT' || signal === 'SIGTERM' || signal === 'SIGHUP') return { kind: 'interrupted' };
  const message = signal
    ? `Its process was ended by ${signal}. It may have run out of memory.`
    : `Its process ended with code ${code}.`;
  return { kind: 'broken', message };
}

/** A child process that runs one job at a time. A thread would not do: one that runs out of memory can abort its process. */
export class BotProcess {
  /** Resolves once the process is gone. */
  readonly ended: Promise<void>;
  readonly #child: ChildProcess;
  #job: { onThinking(): void; resolve(end: JobEnd): void } | null = null;
  #isUsable = true;

  constructor(script: URL) {
    // It stays in the server's session: Linux weighs priorities only within one.
    this.#child = fork(fileURLToPath(script), {
      execArgv: loaderFlags(process.execArgv),
      env: { ...process.env, NODE_OPTIONS: process.env.NODE_OPTIONS?.replace(INSPECTOR_FLAG, '') },
      serialization: 'advanced',
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
    });
    const { pid } = this.#child;
    if (pid !== undefined) lowerPriority(pid);
    this.#child.on('message', (report: BotReport) => this.#hear(report));
    this.#child.on('error', (error) => this.stop({ kind: 'broken', message: error.message }));
    this.#child.on('close', (code, signal) => this.stop(endOf(code, signal)));
    this.ended = new Promise((resolve) => this.#child.on('close', () => resolve()));
  }

  get isUsable(): boolean {
    return this.#isUsable;
  }

  /** Never rejects. */
  run(job: BotJob, onThinking: () => void): Promise<JobEnd> {
    return new Promise((resolve) => {
      this.#job = { onThinking, resolve };
      try {
        // If the process has died, its `close` says why.
        this.#child.send(job, () => {});
      } catch (error) {
        this.stop({ kind: 'broken', message: messageOf(error) });
      }
    });
  }

  /** Kills the process. A job that it was running ends with `end`. */
  stop(end: JobEnd): void {
    if (!this.#isUsable) return;
    this.#isUsable = false;
    if (this.#child.pid !== undefined) this.#child.kill('SIGKILL');
    this.#finish(end);
  }

  #hear(report: BotReport): void {
    // Under `node --watch`, Node sends messages of its own, which have no `kind`.
    if (report.kind === 'thinking') this.#job?.onThinking();
    else if (report.kind === 'broken') this.stop(report);
    else if (report.kind === 'moved' || report.kind === 'threw') this.#finish(report);
  }

  #finish(end: JobEnd): void {
    this.#job?.resolve(end);
    this.#job = null;
  }
}
