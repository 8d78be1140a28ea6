import { pathToFileURL } from 'node:url';
import { messageOf, type GameRecord } from '@turnsmith/core';
import type { Failure, Progress, Trial, TrialResult } from '@turnsmith/search/playtest';
import { runGames } from '../runner/run-games.js';
import { SilenceError, Thread } from '../runner/thread.js';

export interface TrialOptions {
  /** The built form of worker.ts. */
  readonly script: URL;
  readonly threads?: number;
  /** For each move. */
  readonly timeoutMs: number;
  /** Ends the games that are being played, and starts no more. */
  readonly signal: AbortSignal;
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

async function playIn(thread: TrialThread, trial: Trial, silenceLimitMs: number): Promise<TrialResult> {
  await thread.start();
  const progress: Progress[] = [];
  const result = await thread
    .ask(trial, { silenceLimitMs, onNote: (step) => progress.push(step) })
    .catch((error: unknown): TrialResult => {
      const kind = error instanceof SilenceError ? 'hung' : 'threw';
      return { trial, failure: { kind, message: messageOf(error) } };
    });
  const { failure } = result;
  return failure
    ? { ...result, failure: { ...failure, record: recordOf(progress, trial, failure) } }
    : result;
}

/** Mixes the games between equals with the tests of skill, so that a playtest which is stopped has some of each. */
function inPlayingOrder(trials: readonly Trial[]): Trial[] {
  const placeOf = ({ rivals, number }: Trial): number => (rivals === 'strong' ? number : 2 * number + 1);
  return trials.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/**
 * Plays the trials with each module's rules, and gives each module's results in the order of `trials`. If it is
 * aborted, it gives those of the trials that every module has played.
 */
export async function runTrials(
  modules: readonly string[],
  trials: readonly Trial[],
  { script, threads: concurrency, timeoutMs, signal }: TrialOptions,
): Promise<TrialResult[][]> {
  const games = inPlayingOrder(trials).flatMap((trial) => modules.map((_, module) => ({ trial, module })));
  const results = modules.map(() => new Map<Trial, TrialResult>());
  const opened: TrialThread[] = [];
  signal.addEventListener('abort', () => opened.forEach((thread) => thread.stop()));

  const createRunner = () => {
    const threads = modules.map(
      (path): TrialThread => new Thread(script, pathToFileURL(path).href, `${path} cannot be playtested.`),
    );
    opened.push(...threads);
    const play = async (game: number): Promise<void> => {
      const { trial, module } = games[game]!;
      signal.throwIfAborted();
      const result = await playIn(threads[module]!, trial, timeoutMs);
      // A game that was cut off has not failed.
      signal.throwIfAborted();
      results[module]!.set(trial, result);
    };
    return { threads, play };
  };
  try {
    await runGames(games.length, createRunner, concurrency);
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  const played = trials.filter((trial) => results.every((own) => own.has(trial)));
  return results.map((own) => played.map((trial) => own.get(trial)!));
}
