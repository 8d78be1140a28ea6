import { GameActionProcessor, type Game, type MoveOf, type SetupOf, type StateOf } from '@turnsmith/core';

/** Where a test starts: at `state`, or else at the game's `setup`, and then after `moves`. */
export type StartingPosition<G extends Game> = {
  readonly moves?: readonly MoveOf<G>[];
  /** The seat that makes each of `moves`, where several are asked at once. Default: the first that is asked. */
  readonly movers?: readonly number[];
} & (
  | { readonly state: StateOf<G>; readonly setup?: SetupOf<G> }
  | { readonly setup: SetupOf<G>; readonly state?: undefined }
  | (undefined extends SetupOf<G> ? { readonly setup?: undefined; readonly state?: undefined } : never)
);

/**
 * The state at a chosen position. Throws with the verdict's reason if one of the moves is refused.
 * @example
 * const state = stateAt(inlay, { setup: { players: 2, seed: 1 }, moves: [{ type: 'pass' }] });
 */
export function stateAt<G extends Game>(game: G, position: StartingPosition<NoInfer<G>>): StateOf<G> {
  const { setup, state, moves = [], movers } = position;
  if (movers && movers.length !== moves.length)
    throw new RangeError(`There are ${moves.length} moves, but ${movers.length} movers.`);
  const processor = new GameActionProcessor(game, state ?? (game.setup(setup) as StateOf<G>));
  for (const [index, move] of moves.entries()) {
    const result = processor.process(move, movers?.[index]);
    if (result.ok) continue;
    throw new Error(
      `Move ${index + 1}, ${JSON.stringify(move)}, is refused: ${result.message} (${result.code})`,
    );
  }
  return processor.state;
}
