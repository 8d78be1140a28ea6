import type { Game, MoveOf, ViewOf } from './game.js';
import { messageOf } from './message-of.js';
import { refuseAsFramework, type Refusal, type Verdict } from './verdict.js';
import { phrase } from '../words/phrase.js';

/** The verdict on several moves in a row. */
export type PlanVerdict =
  | {
      readonly ok: true;
      /** How many moves were checked. The rest follow something unknown, and are provisional. */
      readonly verifiedSteps: number;
    }
  | (Refusal & {
      /** The index of the refused move, which is also the number of good moves before it. */
      readonly verifiedSteps: number;
    });

export function malformed(cause: unknown): Refusal {
  const reason = messageOf(cause);
  return refuseAsFramework('malformed-move', phrase('The move cannot be verified: {reason}', { reason }));
}

/** A game's rules bound to one seat's view, so that it can give away nothing that the seat does not know. */
export class ActionVerifier<G extends Game = Game> {
  readonly #game: G;
  readonly #view: ViewOf<G>;

  constructor(game: G, view: ViewOf<G>) {
    this.#game = game;
    this.#view = view;
  }

  /** Judges any value as a move. Never throws, even if the game does. */
  verify(move: unknown): Verdict {
    try {
      return this.#game.verify(this.#view, move);
    } catch (error) {
      return malformed(error);
    }
  }

  /** Judges each move on the game's preview of the one before it. Never throws, even if the game does. */
  verifyPlan(moves: readonly MoveOf<G>[]): PlanVerdict {
    let view: ViewOf<G> | null = this.#view;
    let verifiedSteps = 0;
    for (const move of moves) {
      const verdict = new ActionVerifier(this.#game, view).verify(move);
      if (!verdict.ok) return { ...verdict, verifiedSteps };
      if (++verifiedSteps === moves.length) break;
      try {
        view = (this.#game.preview?.(view, move) ?? null) as ViewOf<G> | null;
      } catch (error) {
        return { ...malformed(error), verifiedSteps };
      }
      if (view === null) break;
    }
    return { ok: true, verifiedSteps };
  }
}
