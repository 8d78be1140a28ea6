import type { Game } from '@turnsmith/core';
import { createSearchBot, type SearchBot } from './search-bot.js';
import { atLevel, checkSearch, type Search } from './search.js';
import { serveInWorker } from './serve-in-worker.js';

/** A search that knows its game. */
export interface DefinedSearch<G extends Game = Game> extends Search<G> {
  /** The bot of one of the `levels`. Any other name gets the search's own budget. */
  createBot(this: void, name?: string, seed?: number): SearchBot<G>;
}

/**
 * Checks a search against its game's types. Export the result as `search`, beside `game`, and that one module
 * serves the shell as its worker, the server as its bots, and `turnsmith playtest`.
 * @example
 * export const search = defineSearch(race, { moves: () => [1, 2] as const, guess: (view) => view });
 */
export function defineSearch<G extends Game>(game: G, search: Search<NoInfer<G>>): DefinedSearch<G> {
  checkSearch(game, search);
  if ('DedicatedWorkerGlobalScope' in globalThis) serveInWorker(game, search);
  return { ...search, createBot: (name, seed) => createSearchBot(game, { ...atLevel(search, name), seed }) };
}
