import { createRandom, GameActionProcessor, type Prompt } from '@turnsmith/core';
import { inlay, type Inlay, type InlaySetup } from '@turnsmith/inlay';
import { runGames } from '../runner/run-games.js';
import { Thread } from '../runner/thread.js';
import { GuardedBot, type BotStats } from './guarded-bot.js';
import type { BotThread, Entrant } from './protocol.js';

/** What all games of a run have in common. */
export interface ArenaSettings {
  readonly entrants: readonly Entrant[];
  readonly setup: InlaySetup;
  readonly seed: number;
  /** For each move of a user's bot. */
  readonly timeoutMs: number;
}

export interface MatchResult {
  readonly rounds: number;
  readonly finished: boolean;
  /** In the order of the entrants. */
  readonly bots: readonly BotStats[];
}

/** Bots that recycle or exchange for ever would never end a game. */
export const MAX_ROUNDS = 200;

/** Plays one game. Its deal, seating and seeds follow from its number alone, whichever threads play it. */
async function playMatch(
  settings: ArenaSettings,
  game: number,
  threads: readonly BotThread[],
): Promise<MatchResult> {
  const { entrants } = settings;
  const random = createRandom(createRandom(settings.seed).int(2 ** 32) + game);
  const processor = new GameActionProcessor(
    inlay,
    inlay.setup({ ...settings.setup, seed: random.int(2 ** 32) }),
  );
  const botAt = (seat: number): number => (seat + game) % entrants.length;
  const seatOf = (bot: number): number => entrants.findIndex((_, seat) => botAt(seat) === bot);
  const players = entrants.map((entrant, bot) => {
    const seating = { game, seat: seatOf(bot), seed: random.int(2 ** 32), entrant };
    return new GuardedBot(seating, threads[bot]!, settings.timeoutMs);
  });
  const isRunning = (): boolean => !!processor.request && inlay.outcome(processor.state).rounds <= MAX_ROUNDS;
  const movers = new Set<GuardedBot>();

  while (isRunning()) {
    // In Relay, chance and not the quicker bot decides who comes first, so that a seed gives one result.
    const { seat } = random.pick(processor.requests);
    const player = players[botAt(seat)]!;
    const ask = (prompt: Prompt<Inlay>) => player.move(prompt);
    const played = processor.process(
      await processor.ask({ getActionAsync: ask, getRewardAsync: ask }, seat),
      seat,
    );
    movers.add(player);
    if (!played.ok || !played.endedTurn || !isRunning()) continue;
    for (const mover of movers) await mover.endTurn(false);
    movers.clear();
  }
  for (const player of players) await player.endTurn(true);
  const bots = players.map(({ stats }) => stats);
  const { scores, winners, rounds } = inlay.outcome(processor.state);
  scores.forEach((score, seat) => (bots[botAt(seat)]!.score = score));
  for (const seat of winners) bots[botAt(seat)]!.win = 1 / winners.length;
  return { rounds: Math.min(rounds, MAX_ROUNDS), finished: !processor.request, bots };
}

/** A thread for each entrant. The built-in bots share one; a user's bot has its own, to fail in alone. */
function threadsFor({ entrants }: ArenaSettings, script: URL): BotThread[] {
  let shared: BotThread | undefined;
  return entrants.map((entrant) => {
    const refusal = `${entrant.name}: The bot cannot be loaded.`;
    return 'level' in entrant
      ? (shared ??= new Thread(script, null, refusal))
      : new Thread(script, entrant.url, refusal);
  });
}

/** Plays all the games, `concurrency` at a time, and returns their results by number. */
export function playTournament(
  settings: ArenaSettings,
  games: number,
  script: URL,
  concurrency?: number,
): Promise<MatchResult[]> {
  const createRunner = () => {
    const threads = threadsFor(settings, script);
    return { threads, play: (game: number) => playMatch(settings, game, threads) };
  };
  return runGames(games, createRunner, concurrency);
}
