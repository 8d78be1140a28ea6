import type { Unsubscribable } from 'rxjs';
import type { Game, SetupOf } from '../game/game.js';
import type { HumanPlayer } from '../players/human-player.js';
import type { ActionPlayer } from '../players/player.js';
import type { GameRecord } from '../records/record.js';
import type { SeatInfo } from '../records/record-data.js';
import type { PlayedMove } from './play-move.js';

/** A new game from `setup`, or a resumed one from `record`. A game whose setup takes no options needs neither. */
export type SessionStart<G extends Game> =
  | { readonly record: GameRecord; readonly setup?: undefined }
  | { readonly setup: SetupOf<G>; readonly record?: undefined }
  | (undefined extends SetupOf<G> ? { readonly setup?: undefined; readonly record?: undefined } : never);

/** Options of `GameSessionManager`. */
export type SessionOptions<G extends Game> = SessionStart<NoInfer<G>> & {
  readonly game: G;
  /** One for each seat. One `HumanPlayer` may fill several. */
  readonly players: readonly (ActionPlayer<NoInfer<G>> | HumanPlayer)[];
  /** Names and bots, for the record. Default: those of a resumed record. */
  readonly seats?: readonly SeatInfo[];
  /** Your own JSON, for the record's `meta`. Default: that of a resumed record. */
  readonly meta?: unknown;
  /**
   * A `HumanPlayerActionCreationManager`. Every `HumanPlayer` is registered with it while the game runs, and
   * they are asked one after another.
   */
  readonly actionManager?: { readonly registerPlayer: (player: HumanPlayer<NoInfer<G>>) => Unsubscribable };
  /**
   * How long a bot that the game waits for leaves other seats to answer their optional requests, at most.
   * Default: 8,000.
   */
  readonly optionalWaitMs?: number;
  /**
   * Called after each move. If it returns a promise, the next request waits for it: time for an animation.
   * A seat that is being asked already does not wait.
   */
  readonly pause?: (played: PlayedMove<NoInfer<G>>) => Promise<unknown> | undefined;
};
