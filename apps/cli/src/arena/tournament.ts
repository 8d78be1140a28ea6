import { runGames } from '../runner/run-games.js';
import { Thread } from '../runner/thread.js';
import { playMatch, type Contest, type MatchResult } from './match.js';
import type { BotThread } from './protocol.js';

/** A thread for each entrant. The built-in bots share one; a user's bot has its own, to fail in alone. */
function threadsFor({ entrants }: Contest, script: URL): BotThread[] {
  let shared: BotThread | undefined;
  return entrants.map((entrant) => {
    const refusal = `${entrant.name}: The bot cannot be loaded.`;
    return 'level' in entrant
      ? (shared ??= new Thread(script, null, refusal))
      : new Thread(script, entrant.url, refusal);
  });
}

/** Plays all the games, `tables` at a time, and returns their results by number. */
export function playTournament(
  contest: Contest,
  games: number,
  script: URL,
  tables?: number,
): Promise<MatchResult[]> {
  const openTable = () => {
    const threads = threadsFor(contest, script);
    return { threads, play: (game: number) => playMatch(contest, game, threads) };
  };
  return runGames(games, openTable, tables);
}
