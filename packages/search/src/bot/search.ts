import { SILENCE, timedAnswerMs } from '@turnsmith/core';
import type { Game, GameRequest, MoveOf, Random, StateOf, ViewOf } from '@turnsmith/core';

const DEFAULT_ITERATIONS = 1000;
const SILENT_SHARE = 0.2;

/** How long a bot thinks about a move. Given both, it stops at the first. Given neither, after 1,000 iterations. */
export interface SearchBudget {
  /** How many games it imagines. The same number and seed always give the same move. */
  readonly iterations?: number;
  /** By the clock, so the move depends on the machine. */
  readonly timeMs?: number;
}

/** What a bot must know of a game besides its rules. `moves` and `guess` are all that it needs. */
export interface Search<G extends Game = Game> extends SearchBudget {
  /** The moves worth trying, for a seat that is asked for an action: all legal, and at least one unless it is optional. */
  moves(this: void, view: ViewOf<G>): readonly MoveOf<G>[];
  /** A whole state that agrees with the view. Whatever the view hides, seeds too, is drawn from `random`. */
  guess(this: void, view: ViewOf<G>, random: Random): StateOf<G>;
  /**
   * How well `seat` stands, on any scale where more is better. With it, a playout stops at the end of its turn.
   * Default: playouts run to the `outcome`.
   */
  evaluate?(this: void, state: StateOf<G>, seat: number): number;
  /** How many turns it looks ahead, counting this one. Default: no limit. */
  readonly turns?: number;
  /**
   * Whether a playout that began from `view` stops here, at the start of a turn: once the hand is scored, say. With it,
   * `evaluate` no longer stops a playout sooner.
   */
  farEnough?(this: void, state: StateOf<G>, view: ViewOf<G>): boolean;
  /** Budgets by the name of a bot, for the shell and the server. */
  readonly levels?: Readonly<Record<string, SearchBudget>>;
  /** A move in a player's words, for the shell's Hint. Default: its members, listed. */
  describe?(this: void, move: MoveOf<G>, view: ViewOf<G>): string;
  /** The kind that a playtest counts a move under. Default: its `type` or `kind`, or else the whole move. */
  kindOf?(this: void, move: MoveOf<G>): string;
}

/** Options of `createSearchBot`. */
export interface SearchOptions<G extends Game = Game> extends Search<G> {
  /** Default: 0. */
  readonly seed?: number;
}

/** A move, and what the search made of it. */
export interface RankedMove<Move = unknown> {
  /** One of `moves`, or of a reward's options, or `SILENCE` for an optional request. */
  readonly move: Move;
  /**
   * From 0 to 1. Where playouts reach the end, it is about the share of them that were won. Where they are
   * evaluated, 0.5 is what random play gets from this position.
   */
  readonly value: number;
  /** How many iterations began with it. */
  readonly visits: number;
}

/** The search with the budget of one of its `levels`, or as it is for any other name. */
export function atLevel<G extends Game>(search: Search<G>, name: string | undefined): Search<G> {
  const { levels = {} } = search;
  if (name === undefined || !Object.hasOwn(levels, name)) return search;
  return { ...search, iterations: undefined, timeMs: undefined, ...levels[name] };
}

/** A budget with its defaults filled in. */
export function limitsOf({ iterations, timeMs = Infinity }: SearchBudget): Required<SearchBudget> {
  return { iterations: iterations ?? (timeMs === Infinity ? DEFAULT_ITERATIONS : Infinity), timeMs };
}

/** The budget, cut so that the answer to a request with a timeout is ready in time, on a busy machine too. */
export function withinTimeout(budget: SearchBudget, { timeout }: GameRequest): Required<SearchBudget> {
  const { iterations, timeMs } = limitsOf(budget);
  return { iterations, timeMs: timeout ? Math.min(timeMs, timedAnswerMs(timeout.seconds) / 2) : timeMs };
}

/** The moves that answer a request, and last `SILENCE` if it is optional. Throws if there are none. */
export function candidatesOf({ moves }: Search, request: GameRequest, view: unknown): readonly unknown[] {
  const candidates = request.kind === 'reward' ? request.options : moves(view);
  if (request.optional) return [...candidates, SILENCE];
  if (candidates?.length > 0) return candidates;
  throw new Error(
    `Seat ${request.seat} is asked to move in turn ${request.turn}, but \`moves\` lists nothing.`,
  );
}

/** One of `candidatesOf` at random. Silence keeps its share however many answers there are. */
export function pickBlindly(
  candidates: readonly unknown[],
  { optional }: GameRequest,
  random: Random,
): unknown {
  return optional && random.next() < SILENT_SHARE ? SILENCE : random.pick(candidates);
}

export function checkSearch(game: Game, search: SearchOptions): void {
  for (const name of ['moves', 'guess'] as const) {
    if (typeof search?.[name] !== 'function') throw new TypeError(`A search needs the function \`${name}\`.`);
  }
  if (!game.outcome && !search.evaluate)
    throw new TypeError(
      'A search needs a game with an `outcome`, or `evaluate`, to tell good moves from bad.',
    );
  for (const name of ['iterations', 'timeMs', 'turns'] as const) {
    const limit = search[name];
    if (limit !== undefined && !(typeof limit === 'number' && limit > 0))
      throw new RangeError(`\`${name}\` must be a number above 0, not ${String(limit)}.`);
  }
}
