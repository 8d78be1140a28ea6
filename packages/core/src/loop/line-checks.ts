import type { Game } from '../game/game.js';
import { causeOfMove, causeOfSetup, checkOf } from '../records/checks.js';
import type { Digests } from '../records/digest.js';
import type { PlayedMove } from './play-move.js';

interface CheckedLine {
  readonly played: readonly PlayedMove[];
  readonly state: unknown;
}

/**
 * The checks of a `GameLine`. One costs more than the move itself, so a game whose checks no one reads works out
 * none. The first reading catches up by playing the moves again.
 */
export class LineChecks {
  readonly #game: Game;
  readonly #setup: unknown;
  readonly #line: CheckedLine;
  #digests: Digests | undefined;
  #kept: string[] | undefined;

  constructor(game: Game, setup: unknown, line: CheckedLine) {
    this.#game = game;
    this.#setup = setup;
    this.#line = line;
  }

  /** The check of the present position. */
  get last(): string {
    const { played, state } = this.#line;
    return this.#kept?.[played.length] ?? this.#checkAfter(played.at(-1), state);
  }

  /** The checks of the first position and of the one after each move. They are kept up to date from now on. */
  keep(): readonly string[] {
    return (this.#kept ??= [...this.#earlierChecks(), this.last]);
  }

  /** Call it when the line has gained one move, or lost some. */
  update(): void {
    this.#kept?.splice(this.#line.played.length, Infinity, this.last);
  }

  #checkAfter(played: PlayedMove | undefined, state: unknown): string {
    const cause = played
      ? causeOfMove(played.move, played.request.seat)
      : causeOfSetup(this.#game, this.#setup);
    return checkOf(this.#game, cause, state, (this.#digests ??= new WeakMap()));
  }

  #earlierChecks(): string[] {
    const checks = this.#line.played.map(() => '');
    let state: unknown;
    try {
      for (let position = 0; position < checks.length; position++) {
        const played = this.#line.played[position - 1];
        state = played
          ? this.#game.apply(state, played.move, played.request.seat).state
          : this.#game.setup(this.#setup);
        checks[position] = this.#checkAfter(played, state);
      }
    } catch {
      // Only a game with chance outside its seed fails the second time. Its last check will show that.
    }
    return checks;
  }
}
