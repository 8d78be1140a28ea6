import { idOf, type Game, type MoveOf, type SetupOf } from '../game/game.js';

/** Who sits in a seat. */
export interface SeatInfo {
  readonly name: string;
  /** Which bot plays it. Absent for a person. */
  readonly bot?: string;
}

/** A whole game as JSON. Undo, resume and replay are built on it. */
export interface GameRecord<G extends Game = Game> {
  readonly format: 'turnsmith-record';
  readonly version: 1;
  /** The game's `id`. */
  readonly game: string;
  readonly seats?: readonly SeatInfo[];
  /** Exactly the argument of the game's `setup`. */
  readonly setup: SetupOf<G>;
  readonly moves: readonly MoveOf<G>[];
}

export const RECORD_FORMAT = 'turnsmith-record';
export const RECORD_VERSION = 1;

export function createRecord<G extends Game>(
  game: G,
  setup: SetupOf<G>,
  played: readonly { readonly move: MoveOf<G> }[],
  seats: readonly SeatInfo[] | undefined,
): GameRecord<G> {
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    game: idOf(game),
    ...(seats && { seats }),
    setup,
    moves: played.map(({ move }) => move),
  };
}
