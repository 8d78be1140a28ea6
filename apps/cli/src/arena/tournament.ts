import { BotThread } from './bot-thread.js';
import { playMatch, type Contest, type MatchResult } from './match.js';

export interface TournamentOptions {
  readonly games: number;
  /** How many games are played at once. */
  readonly threads: number;
  readonly workerScript: URL;
  readonly onProgress: (played: number) => void;
}

/** A thread for each entrant. The built-in bots share one; a user's bot has its own, to fail in alone. */
function threadsFor({ entrants }: Contest, script: URL): BotThread[] {
  let shared: BotThread | undefined;
  return entrants.map((entrant) =>
    'level' in entrant ? (shared ??= new BotThread(script, entrant)) : new BotThread(script, entrant),
  );
}

/** Plays all the games, and returns their results by number. */
export async function playTournament(contest: Contest, options: TournamentOptions): Promise<MatchResult[]> {
  const { games, threads, workerScript, onProgress } = options;
  const tables = Array.from({ length: Math.min(threads, games) }, () => threadsFor(contest, workerScript));
  const results: MatchResult[] = [];
  let [next, played] = [0, 0];

  async function playAt(table: readonly BotThread[]): Promise<void> {
    try {
      for (const thread of table) await thread.start();
      while (next < games) {
        const game = next++;
        results[game] = await playMatch(contest, game, table);
        onProgress(++played);
      }
    } finally {
      // After a failure, this tells the other tables to start no further game.
      next = games;
      for (const thread of table) thread.stop('The run is over.');
    }
  }

  for (const table of await Promise.allSettled(tables.map(playAt))) {
    if (table.status === 'rejected') throw table.reason;
  }
  return results;
}
