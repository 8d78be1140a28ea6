import { availableParallelism } from 'node:os';
import { progressBar } from './progress-bar.js';

/** Plays one game at a time, with the threads that it needs. */
export interface GameRunner<Result> {
  readonly threads: readonly { start(): Promise<void>; stop(): void }[];
  /** The result must follow from the game's number alone. */
  play(game: number): Promise<Result>;
}

/** Plays several games at once, with a progress bar, and returns their results by number. */
export async function runGames<Result>(
  games: number,
  createRunner: () => GameRunner<Result>,
  concurrency: number = availableParallelism(),
): Promise<Result[]> {
  const bar = progressBar(games, process.stderr);
  const results: Result[] = [];
  let [next, played] = [0, 0];

  async function playWith(runner: GameRunner<Result>): Promise<void> {
    try {
      for (const thread of runner.threads) await thread.start();
      while (next < games) {
        const game = next++;
        results[game] = await runner.play(game);
        bar.show(++played);
      }
    } finally {
      // After a failure, this tells the other runners to start no further game.
      next = games;
      for (const thread of runner.threads) thread.stop();
    }
  }

  bar.show(0);
  const ends = await Promise.allSettled(
    Array.from({ length: Math.min(concurrency, games) }, () => playWith(createRunner())),
  );
  bar.clear();
  for (const end of ends) if (end.status === 'rejected') throw end.reason;
  return results;
}
