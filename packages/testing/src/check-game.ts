import type { Game, MoveOf, Random, SetupOf, ViewOf } from '@turnsmith/core';
import { CheckedPlayout } from './checked-playout.js';

/** Options of `checkGame`. */
export interface CheckGameOptions<G extends Game> {
  /** The options for one game. Default: `{ players: 2, seed }`, or `{ seed }` if the game refuses that. */
  readonly setup?: (seed: number) => SetupOf<G>;
  /** Guesses a move; an illegal guess is tried again. Default: the game's `sampleMove`, which may not miss. */
  readonly sampleMove?: (view: ViewOf<G>, random: Random) => MoveOf<G>;
  /** How many games to play. Default: 20. */
  readonly games?: number;
  /** The first game's seed; the next games count up from it. Default: 1. */
  readonly seed?: number;
  /** A game that is not over after this many moves has stalled. Default: 10,000. */
  readonly maxMoves?: number;
}

/** How much `checkGame` played without finding a fault. */
export interface GameCheckReport {
  readonly games: number;
  readonly moves: number;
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
 * that is not JSON, throwing `verify`, refusal without a reason, or stall.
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
  const sampleMove = (options.sampleMove ?? game.sampleMove) as Game['sampleMove'];
  if (!sampleMove)
    throw new Error('checkGame needs moves to try: give the game a sampleMove, or pass one as an option.');
  if (!Number.isInteger(games) || games < 1) throw new RangeError(`checkGame cannot play ${games} games.`);
  // The game's own sampler stands in for a broken bot, so it must be right at once.
  const tries = options.sampleMove ? GUESSES : 1;
  let moves = 0;
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    const setup = options.setup ? options.setup(seed) : guessSetup(game, seed);
    moves += new CheckedPlayout({ game, seed, setup, maxMoves, sampleMove, tries }).play();
  }
  return { games, moves };
}
