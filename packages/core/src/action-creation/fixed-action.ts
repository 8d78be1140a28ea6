import type { Game, MoveOf } from '../game/game.js';
import { propose, type ActionConstructor } from './action-constructor.js';

/**
 * The constructor of an action with nothing to choose, such as "draw" or "pass": open it, then confirm.
 * Its button is on whenever the move is legal.
 * @example
 * const constructors = { draw: fixedAction<Rummy>({ type: 'draw' }, 'Draw a card') };
 */
export function fixedAction<G extends Game>(
  move: MoveOf<G>,
  label?: string,
): ActionConstructor<{ game: G; draft: null; modification: never }> {
  return {
    label,
    start: () => null,
    modify: (draft) => draft,
    getAction: () => propose(move),
    available: ({ verifier }) => verifier.verify(move),
  };
}
