import { messageOf, type Game, type GameRequest } from '@turnsmith/core';
import { createSearchBot, type SearchBot } from './search-bot.js';
import { checkSearch, type Search } from './search.js';

/** A search that knows its game. */
export interface DefinedSearch<G extends Game = Game> extends Search<G> {
  /** The bot of one of the `levels`. Any other name gets the search's own budget. */
  createBot(this: void, name?: string, seed?: number): SearchBot<G>;
}

/** What the shell posts to its worker, with a port for the answer. Without a `name` it wants a hint. */
interface Question {
  readonly searchOf: string;
  readonly name?: string;
  readonly seed: number;
  readonly request: GameRequest;
  readonly view: unknown;
}

/** The shell gives up on a bot after 10 s, so on a slow phone it must settle for fewer iterations. */
const LONGEST_IN_WORKER_MS = 5000;
const MOVES_TOLD = 3;

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(', ');
  if (typeof value !== 'object' || value === null) return String(value);
  return Object.entries(value)
    .map(([name, member]) => (name === 'type' ? inWords(member) : `${name} ${inWords(member)}`))
    .join(', ');
}

function atLevel<G extends Game>(search: Search<G>, name: string | undefined): Search<G> {
  const { levels = {} } = search;
  if (name === undefined || !Object.hasOwn(levels, name)) return search;
  return { ...search, iterations: undefined, timeMs: undefined, ...levels[name] };
}

async function answer(game: Game, search: Search, { name, seed, request, view }: Question): Promise<unknown> {
  const level = atLevel(search, name);
  const { timeMs = level.iterations && LONGEST_IN_WORKER_MS, describe = inWords } = level;
  try {
    const ranking = await createSearchBot(game, { ...level, timeMs, seed }).rankMoves({ request, view });
    const best = ranking.slice(0, MOVES_TOLD);
    return { best: best.map(({ move, value }) => ({ move, value, text: describe(move, view) })) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

/**
 * Checks a search against its game's types. Export the result as `search`, beside `game`, and that one module
 * serves the shell as its worker, the server as its bots, and `turnsmith playtest`.
 * @example
 * export const search = defineSearch(race, { moves: () => [1, 2] as const, guess: (view) => view });
 */
export function defineSearch<G extends Game>(game: G, search: Search<NoInfer<G>>): DefinedSearch<G> {
  checkSearch(game, search);
  if ('DedicatedWorkerGlobalScope' in globalThis) {
    addEventListener('message', ({ data, ports: [port] }: MessageEvent<Question | null>) => {
      if (!port || data?.searchOf === undefined) return;
      if (data.searchOf === (game.id ?? 'game'))
        void answer(game, search, data).then((reply) => port.postMessage(reply));
    });
  }
  return { ...search, createBot: (name, seed) => createSearchBot(game, { ...atLevel(search, name), seed }) };
}
