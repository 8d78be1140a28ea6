import type { Game } from '../game/game.js';
import { CheckWriter } from '../records/checks.js';
import type { PlayedMove } from './game-action-processor.js';

/**
 * The checks of a `GameLine`. One costs more than the move itself, so a game whose checks no one reads works out
 * none. The first reading catches up by playing the moves again.
 */
export class LineChecks {
  readonly #game: Game;
  readonly #setup: unknown;
  readonly #played: readonly PlayedMove[];
  readonly #writer: CheckWriter;
  #kept: string[] | undefined;

  /** `played` is the line's own list, which goes on changing. */
  constructor(game: Game, setup: unknown, played: readonly PlayedMove[]) {
    this.#game = game;
    this.#setup = setup;
    this.#played = played;
    this.#writer = new CheckWriter(game);
  }

  /** The check of the present position, whose state is `state`. */
  last(state: unknown): string {
    return this.#kept?.at(-1) ?? this.#checkAfter(this.#played.at(-1), state);
  }

  /** All checks up to the present position, whose state is `state`. They are kept up to date from now on. */
  keep(state: unknown): readonly string[] {
    return (this.#kept ??= [...this.#earlierChecks(), this.last(state)]);
  }

  add(played: PlayedMove, state: unknown): void {
    this.#kept?.push(this.#checkAfter(played, state));
  }

  remove(count: number): void {
    if (this.#kept) this.#kept.length -= count;
  }

  #checkAfter(played: PlayedMove | undefined, state: unknown): string {
    const writer = this.#writer;
    const cause = played
      ? writer.causeOfMove(played.move, played.request.seat)
      : writer.causeOfSetup(this.#setup);
    return writer.checkOf(cause, state);
  }

  #earlierChecks(): string[] {
    const checks = this.#played.map(() => '');
    let state: unknown;
    try {
      for (let position = 0; position < checks.length; position++) {
        const played = this.#played[position - 1];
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
