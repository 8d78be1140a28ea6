import {
  createRandom,
  findJsonFault,
  requestsOf,
  SILENCE,
  type Game,
  type GameRequest,
  type Random,
} from '@turnsmith/core';
import { findDifference, show } from './difference.js';
import type { Fault } from './game-check-error.js';

export interface SearchUnderCheck {
  readonly moves?: (view: unknown) => readonly unknown[];
  readonly guess?: (view: unknown, random: Random) => unknown;
}

export function samplerOf({ moves }: SearchUnderCheck): Game['sampleMove'] {
  if (!moves) return undefined;
  return (view, random) => {
    const listed = moves(view);
    return listed.length > 0 ? random.pick(listed) : SILENCE;
  };
}

function movesFault(
  game: Game,
  list: () => readonly unknown[],
  request: GameRequest,
  view: unknown,
): string | null {
  const moves = list();
  if (!Array.isArray(moves) || (moves.length === 0 && !request.optional))
    return `moves must list a move, but gave ${show(moves)}.`;
  if (show(list()) !== show(moves)) return 'moves gave two different lists for the same view.';
  for (const move of moves) {
    const verdict = game.verify(view, move);
    if (!verdict.ok) return `moves lists ${show(move)}, which is refused: ${verdict.message}`;
  }
  return null;
}

function guessFault(game: Game, draw: () => unknown, request: GameRequest, view: unknown): string | null {
  const { seat } = request;
  const state = draw();
  const notJson = findJsonFault(state, 'guess(…)');
  if (notJson) return `${notJson}, which JSON cannot hold.`;
  if (show(draw()) !== show(state))
    return 'guess must take all its chance from the `random` that it is given.';
  const asked = requestsOf(game, state).find((open) => open.seat === seat);
  if (!asked) return `guess gave a state in which seat ${seat} is not asked to move.`;
  const difference =
    findDifference(view, game.view(state, seat), 'view') ?? findDifference(request, asked, 'request');
  return difference && `guess gave a state that seat ${seat} can tell from the true one: ${difference}.`;
}

/** Tries a search's two functions on the view of a seat that is asked to move. */
export function findSearchFault(
  { game, search: { moves, guess } }: { readonly game: Game; readonly search: SearchUnderCheck },
  request: GameRequest,
  view: unknown,
  random: Random,
): Fault | null {
  if (!moves && !guess) return null;
  const before = show(view);
  const seed = random.int(2 ** 32);
  const wrongMoves = moves && request.kind === 'action' && movesFault(game, () => moves(view), request, view);
  const wrongGuess = guess && guessFault(game, () => guess(view, createRandom(seed)), request, view);
  if (show(view) !== before)
    return { problem: 'mutated-state', detail: 'moves or guess changed the view that it was given.' };
  if (wrongMoves) return { problem: 'wrong-moves', detail: wrongMoves };
  return wrongGuess ? { problem: 'wrong-guess', detail: wrongGuess } : null;
}
