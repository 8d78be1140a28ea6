import { pathToFileURL } from 'node:url';
import { messageOf, type GameRecord } from '@turnsmith/core';
import type { Failure, Progress, Trial, TrialResult } from '@turnsmith/search/playtest';
import { runGames } from '../runner/run-games.js';
import { SilenceError, Thread } from '../runner/thread.js';

export interface Running {
  /** The built form of worker.ts. */
  readonly script: URL;
  readonly threads?: number;
  /** For each move. */
  readonly timeoutMs: number;
}

type TrialThread = Thread<Trial, TrialResult, Progress>;

function recordOf(
  progress: readonly Progress[],
  { seed }: Trial,
  { kind, message }: Failure,
): GameRecord | undefined {
  const [first] = progress;
  if (!first || !('started' in first)) return undefined;
  const steps = progress.filter((step) => 'move' in step);
  return {
    ...first.started,
    meta: { playtest: { seed, kind, message } },
    ...(steps.some(({ wasOneOfSeveral }) => wasOneOfSeveral) && { movers: steps.map(({ seat }) => seat) }),
    moves: steps.map(({ move }) => move),
  };
}

async function playIn(thread: TrialThread, trial: Trial, patienceMs: number): Promise<TrialResult> {
  await thread.start();
  const progress: Progress[] = [];
  const result = await thread
    .ask(trial, { patienceMs, onNote: (step) => progress.push(step) })
    .catch((error: unknown): TrialResult => {
      const kind = error instanceof SilenceError ? 'hung' : 'threw';
      return { trial, failure: { kind, message: messageOf(error) } };
    });
  const { failure } = result;
  return failure
    ? { ...result, failure: { ...failure, record: recordOf(progress, trial, failure) } }
    : result;
}

/** Plays the trials with each module's rules, and gives each module's results. */
export async function runTrials(
  modules: readonly string[],
  trials: readonly Trial[],
  { script, threads: tables, timeoutMs }: Running,
): Promise<TrialResult[][]> {
  const openTable = () => {
    const threads = modules.map(
      (path): TrialThread => new Thread(script, pathToFileURL(path).href, `${path} cannot be playtested.`),
    );
    const play = (game: number) =>
      playIn(threads[Math.floor(game / trials.length)]!, trials[game % trials.length]!, timeoutMs);
    return { threads, play };
  };
  const results = await runGames(modules.length * trials.length, openTable, tables);
  return modules.map((_, index) => results.slice(index * trials.length, (index + 1) * trials.length));
}
