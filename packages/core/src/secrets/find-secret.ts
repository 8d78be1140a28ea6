import { requestsOf, type Game } from '../game/game.js';
import { findUnsharedPart, hasMembers, isSame } from './perspective.js';
import { findOwnRead, trackReads, type StateReads } from './state-reads.js';

/**
 * Something that `seat` is shown, and that `keptFrom` is not.
 * @internal
 */
export interface Secret {
  readonly seat: number;
  readonly keptFrom: number;
  /** Such as `state.hands[0]` or `view.role`. */
  readonly path: string;
  /** False if the two views may only say the same thing in different ways. */
  readonly isCertain: boolean;
}

/** Whether `view` holds, whole, every member of the state in `reads`. Then it could work out all the rest. */
function showsAll(view: unknown, state: unknown, reads: StateReads): boolean {
  if (!hasMembers(view) || !hasMembers(state)) return false;
  const read = reads.get(state);
  return read !== undefined && [...read.keys()].every((key) => isSame(view[key], state[key]));
}

/**
 * Looks for something that the game's `view` shows to one of `seats` and not to another. Views are compared by
 * the parts of the state that they read, since two hands may happen to be equal, and then by what they hold.
 * @internal
 */
export function findSecret(game: Game, state: unknown, seats: readonly number[]): Secret | null {
  const asked = requestsOf(game, state).map(({ seat }) => seat);
  const views = seats.map((seat) => ({
    seat,
    isAsked: asked.includes(seat),
    view: game.view(state, seat),
    reads: trackReads(state, (tracked) => game.view(tracked, seat)),
  }));
  for (const own of views) {
    for (const other of views) {
      if (own === other || showsAll(other.view, state, own.reads)) continue;
      const between = { seat: own.seat, keptFrom: other.seat };
      const path = findOwnRead(own.reads, other.reads);
      if (path) return { ...between, path, isCertain: true };
      const part = findUnsharedPart(state, own, other);
      if (part) return { ...between, path: part.path, isCertain: part.isMasked };
    }
  }
  return null;
}
