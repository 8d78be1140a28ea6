import type { Game, MoveOf, StateOf } from '../game/game.js';
import { OK, refuse, type Verdict } from '../game/verdict.js';
import type { PlayedMove } from './game-action-processor.js';

/** An action and the rewards that followed it, which are taken back together. */
export interface UndoStep<G extends Game> {
  readonly before: StateOf<G>;
  readonly seat: number;
  readonly moves: MoveOf<G>[];
}

const NEW_TURN = /* @__PURE__ */ refuse('nothing-to-undo', 'There is nothing to undo in this turn.');
const REVEALED = /* @__PURE__ */ refuse('revealed', 'The last move revealed something, so it is final.');
const NO_REDO = /* @__PURE__ */ refuse('nothing-to-redo', 'There is nothing to redo.');

/** Remembers only what can still be undone, so that its size does not grow with the game. */
export class UndoHistory<G extends Game> {
  #done: UndoStep<G>[] = [];
  #undone: UndoStep<G>[] = [];
  #barrier: Verdict = NEW_TURN;

  undoVerdict(seat: number | undefined): Verdict {
    const last = this.#done.at(-1);
    if (!last) return this.#barrier;
    return last.seat === seat ? OK : NEW_TURN;
  }

  redoVerdict(): Verdict {
    return this.#undone.length > 0 ? OK : NO_REDO;
  }

  note(before: StateOf<G>, { request, move, revealed, endedTurn }: PlayedMove<G>): void {
    this.#undone = [];
    if (endedTurn || revealed) {
      this.#done = [];
      this.#barrier = endedTurn ? NEW_TURN : REVEALED;
    } else if (request.kind === 'reward' && this.#done.at(-1)?.seat === request.seat) {
      this.#done.at(-1)!.moves.push(move);
    } else {
      this.#done.push({ before, seat: request.seat, moves: [move] });
    }
  }

  undo(): UndoStep<G> {
    return shift(this.#done, this.#undone);
  }

  redo(): UndoStep<G> {
    return shift(this.#undone, this.#done);
  }
}

function shift<Step>(from: Step[], to: Step[]): Step {
  const step = from.pop()!;
  to.push(step);
  return step;
}
