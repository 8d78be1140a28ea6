import { availableParallelism } from 'node:os';
import { progressBar } from './progress-bar.js';

/** Where one game is played at a time, and the threads that it needs. */
export interface Table<Result> {
  readonly threads: readonly { start(): Promise<void>; stop(): void }[];
  /** The result must follow from the game's number alone. */
  play(game: number): Promise<Result>;
}

/** Plays games at several tables at once, with a progress bar, and returns their results by number. */
export async function runGames<Result>(
  games: number,
  openTable: () => Table<Result>,
  tables: number = availableParallelism(),
): Promise<Result[]> {
  const bar = progressBar(games, process.stderr);
  const results: Result[] = [];
  let [next, played] = [0, 0];

  async function playAt(table: Table<Result>): Promise<void> {
    try {
      for (const thread of table.threads) await thread.start();
      while (next < games) {
        const game = next++;
        results[game] = await table.play(game);
        bar.show(++played);
      }
    } finally {
      // After a failure, this tells the other tables to start no further game.
      next = games;
      for (const thread of table.threads) thread.stop();
    }
  }

  bar.show(0);
  const ends = await Promise.allSettled(
    Array.from({ length: Math.min(tables, games) }, () => playAt(openTable())),
  );
  bar.clear();
  for (const end of ends) if (end.status === 'rejected') throw end.reason;
  return results;
}
