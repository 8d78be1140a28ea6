import type { EventOf, Game, MoveOf, Random, SetupOf, StateOf, ViewOf } from '@turnsmith/core';
import { CheckedPlayout, type PlayoutPlan } from './checked-playout.js';
import { OnlineWarnings } from './online-warnings.js';
import { samplerOf, type SearchUnderCheck } from './search-faults.js';

/** Options of `checkGame`. */
export interface CheckGameOptions<G extends Game> {
  /** The options for one game. Default: `{ players: 2, seed }`, or `{ seed }` if the game refuses that. */
  readonly setup?: (seed: number) => SetupOf<G>;
  /** Guesses a move; an illegal guess is tried again. Default: the game's `sampleMove`, which may not miss. */
  readonly sampleMove?: (view: ViewOf<G>, random: Random) => MoveOf<G>;
  /**
   * Turns on the search for leaks. Returns a state that differs from `state` only in what `seat` must not know,
   * with those parts drawn anew. `seat` is `ONLOOKER` for a spectator, if the game has a `publicView`.
   * Default: the game's own `vary`.
   * @example
   * vary: (state, _seat, random) => ({ ...state, deck: random.shuffle(state.deck) })
   */
  readonly vary?: (state: StateOf<G>, seat: number, random: Random) => StateOf<G>;
  /**
   * With `vary`: the events that are meant to show `seat` more than its view keeps, such as the cards of a public
   * trade. They add to the game's own `discloses`. Any other event that tells more than the view is a leak.
   */
  readonly discloses?: (event: EventOf<G>, seat: number) => boolean;
  /** A search's `moves`. All that it lists must be legal. Without a `sampleMove`, the games are played from them. */
  readonly moves?: (view: ViewOf<G>) => readonly MoveOf<G>[];
  /** A search's `guess`. Its state must give the seat the same view and the same request. */
  readonly guess?: (view: ViewOf<G>, random: Random) => StateOf<G>;
  /** The two as one, such as a module's `search`. */
  readonly search?: Pick<CheckGameOptions<G>, 'moves' | 'guess'>;
  /** How many games to play. Default: 20. */
  readonly games?: number;
  /** The first game's seed; the next games count up from it. Default: 1. */
  readonly seed?: number;
  /** A game that is not over after this many moves has stalled. Default: 10,000. */
  readonly maxMoves?: number;
  /** Takes each warning, which fails nothing. Default: `console.warn`. */
  readonly onWarning?: (warning: string) => void;
}

/** How much `checkGame` played without finding a fault. */
export interface GameCheckReport {
  readonly games: number;
  readonly moves: number;
  /** Only with `vary`: how often it gave a different state. At 0, nothing was learnt about leaks. */
  readonly varied?: number;
}

const GUESSES = 1000;

function guessSetup(game: Game, seed: number): unknown {
  const options = { players: 2, seed };
  try {
    game.setup(game.parseSetup ? game.parseSetup({ ...options }) : { ...options });
    return options;
  } catch {
    return { seed };
  }
}

/**
 * Plays a game at random, and throws a `GameCheckError` at the first mutated state, non-determinism, state
 * that is not JSON, throwing `verify`, refusal without a reason, misleading preview, or stall. Seats that are
 * asked at once answer in random order. Given `vary`, it also finds leaks,
 * and given `moves` and `guess`, their faults. It warns of events and undos that a server would withhold.
 * @example
 * test('the rules keep the contract', () => {
 *   expect(checkGame(inlay, { setup: (seed) => ({ players: 3, seed }) }).games).toBe(20);
 * });
 */
export function checkGame<G extends Game>(
  game: G,
  options: CheckGameOptions<NoInfer<G>> = {},
): GameCheckReport {
  const { games = 20, seed: firstSeed = 1, maxMoves = 10_000 } = options;
  const { onWarning = (warning) => console.warn(`checkGame(${game.id ?? 'game'}): ${warning}`) } = options;
  const search = { moves: options.moves, guess: options.guess, ...options.search } as SearchUnderCheck;
  const sampleMove = (options.sampleMove ?? game.sampleMove ?? samplerOf(search)) as Game['sampleMove'];
  if (!sampleMove)
    throw new Error('checkGame needs moves to try: give the game a sampleMove, or pass one as an option.');
  if (!Number.isInteger(games) || games < 1) throw new RangeError(`checkGame cannot play ${games} games.`);
  // The game's own sampler stands in for a broken bot, so it must be right at once.
  const tries = options.sampleMove ? GUESSES : 1;
  const { vary = game.vary, discloses: alsoDiscloses } = options as Pick<PlayoutPlan, 'vary' | 'discloses'>;
  const discloses = (event: unknown, seat: number): boolean =>
    [game.discloses, alsoDiscloses].some((isMeant) => isMeant?.(event, seat));
  const warnings = new OnlineWarnings(game);
  let [moves, varied] = [0, 0];
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    const setup = options.setup ? options.setup(seed) : guessSetup(game, seed);
    const played = new CheckedPlayout({
      game,
      seed,
      setup,
      maxMoves,
      sampleMove,
      tries,
      vary,
      discloses,
      search,
      warnings,
    }).play();
    moves += played.moves;
    varied += played.varied;
  }
  for (const warning of warnings.all) onWarning(warning);
  return { games, moves, ...(vary && { varied }) };
}
