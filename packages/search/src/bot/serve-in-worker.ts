import { messageOf, SILENCE, type Game, type GameRequest } from '@turnsmith/core';
import { createSearchBot } from './search-bot.js';
import { atLevel, withinTimeout, type Search } from './search.js';

/** What the shell posts to its worker, with a port for the answer. Without a `name` it wants a hint. */
interface Question {
  readonly searchOf: string;
  readonly name?: string;
  readonly seed: number;
  readonly request: GameRequest;
  readonly view: unknown;
}

type Searches = Map<string, { readonly game: Game; readonly search: Search }>;

/** The shell gives up on a bot after 10 s, so on a slow phone it must settle for fewer iterations. */
const LONGEST_IN_WORKER_MS = 5000;
const MOVES_TOLD = 3;
/** Where a worker's global scope keeps its searches, by the game's id. */
const SEARCHES: unique symbol = Symbol.for('turnsmith.searches');

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(', ');
  if (typeof value !== 'object' || value === null) return String(value);
  return Object.entries(value)
    .map(([name, member]) => (name === 'type' ? inWords(member) : `${name} ${inWords(member)}`))
    .join(', ');
}

/** @translate */
const NO_ANSWER = 'Give no answer';

async function answer(
  searches: Searches,
  { searchOf, name, seed, request, view }: Question,
): Promise<unknown> {
  const served = searches.get(searchOf);
  if (!served) return { error: `The worker’s module defines no search for the game “${searchOf}”.` };
  const level = atLevel(served.search, name);
  const { iterations, timeMs } = withinTimeout(level, request);
  const options = { ...level, iterations, timeMs: Math.min(timeMs, LONGEST_IN_WORKER_MS), seed };
  const { describe = inWords } = level;
  try {
    const ranking = await createSearchBot(served.game, options).rankMoves({ request, view });
    const best = ranking.slice(0, MOVES_TOLD);
    const textOf = (move: unknown): string => (move === SILENCE ? NO_ANSWER : describe(move, view));
    return { best: best.map(({ move, value }) => ({ move, value, text: textOf(move) })) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

function startListening(): Searches {
  const searches: Searches = new Map();
  addEventListener('message', ({ data, ports: [port] }: MessageEvent<Question | null>) => {
    if (!port || data?.searchOf === undefined) return;
    void answer(searches, data).then((reply) => port.postMessage(reply));
  });
  return searches;
}

/**
 * Lets this worker answer the shell's questions about `game`. One listener serves all of its searches. Of two for one
 * game the later answers, since a module runs after those that it imports.
 */
export function serveInWorker(game: Game, search: Search): void {
  const scope = globalThis as { [SEARCHES]?: Searches };
  (scope[SEARCHES] ??= startListening()).set(game.id ?? 'game', { game, search });
}
