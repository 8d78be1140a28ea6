import type { Game, MoveOf, Player, Prompt } from '@turnsmith/core';
import { Lookahead } from './lookahead.js';
import {
  checkSearch,
  limitsOf,
  withinTimeout,
  type RankedMove,
  type SearchBudget,
  type SearchOptions,
} from './search.js';

/** What a search needs of a prompt. */
export type SearchPrompt<G extends Game = Game> = Pick<Prompt<G>, 'request' | 'view'> &
  Partial<Pick<Prompt<G>, 'signal'>>;

/** A player that can also say what it thinks. */
export interface SearchBot<G extends Game = Game> extends Player<G> {
  /** The moves that it tried, best first. The first is the one that it would play. */
  rankMoves(prompt: SearchPrompt<G>): Promise<RankedMove<MoveOf<G>>[]>;
}

/** After thinking for so long it lets its thread do other work, such as aborting it. */
const SLICE_MS = 30;

async function think(
  lookahead: Lookahead,
  budget: SearchBudget,
  signal?: AbortSignal,
): Promise<RankedMove[]> {
  const { timeMs, iterations } = limitsOf(budget);
  const started = performance.now();
  let rested = started;
  for (let done = 0; done < iterations; done++) {
    lookahead.iterate();
    const now = performance.now();
    if (now - started >= timeMs) break;
    if (now - rested < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    rested = performance.now();
  }
  return lookahead.ranking();
}

/**
 * A bot for any game: a Monte Carlo tree search that knows only its seat's view. It thinks on the caller's thread,
 * in short slices, and rejects with the reason of an aborted signal.
 * @example
 * const bot = createSearchBot(race, { moves: () => [1, 2] as const, guess: (view) => view, iterations: 500 });
 */
export function createSearchBot<G extends Game>(game: G, options: SearchOptions<NoInfer<G>>): SearchBot<G> {
  checkSearch(game, options);
  const begin = ({ request, view, signal }: SearchPrompt<G>): Lookahead => {
    signal?.throwIfAborted();
    return new Lookahead(game, options, request, view);
  };
  const answer = async (prompt: SearchPrompt<G>): Promise<MoveOf<G>> => {
    const lookahead = begin(prompt);
    if (lookahead.moves.length === 1) return lookahead.moves[0];
    return (await think(lookahead, withinTimeout(options, prompt.request), prompt.signal))[0]!.move;
  };
  return {
    getActionAsync: answer,
    getRewardAsync: answer,
    rankMoves: async (prompt) => think(begin(prompt), options, prompt.signal),
  };
}
