import type {
  ActionConstructors,
  ActionState,
  Game,
  GameFeed,
  GameOf,
  HumanPlayerActionCreationManager,
  Player,
  SeatInfo,
  SetupOf,
} from '@turnsmith/core';
import type { ReactNode } from 'react';

/** A game that is about to start. */
export interface NewGame<G extends Game = Game> {
  readonly setup: SetupOf<G>;
  readonly seats: readonly SeatInfo[];
}

/** What the app hands to a game's table. */
export interface TableProps<C extends ActionConstructors = ActionConstructors> {
  /** A running session, or a replay. */
  readonly session: GameFeed<GameOf<C>>;
  /** In a replay, no one is ever asked. */
  readonly manager: HumanPlayerActionCreationManager<C>;
  /** The seat to show. Only a replay fixes it. */
  readonly seat?: number;
  readonly isReplay: boolean;
  /** One 44 px button for the table's header. It leads to the settings, the export, the replay and the menu. */
  readonly menu: ReactNode;
  /** Starts the same kind of game afresh. */
  readonly onRematch: () => void;
  readonly onWatchReplay: () => void;
  readonly onExit: () => void;
}

/** All that the app needs in order to start, save, resume and replay a game. */
export interface GameEntry<C extends ActionConstructors = ActionConstructors> {
  readonly game: GameOf<C>;
  readonly constructors: C;
  /** Fills its parent. */
  Table(this: void, props: TableProps<C>): ReactNode;
  /** The names that a start link may use, beside `game` and `seed`. */
  readonly linkOptions: readonly string[];
  /** Reads a start link. Throws an `InputError` that names the cause. */
  fromLink(this: void, link: URLSearchParams, seed: number): NewGame<GameOf<C>>;
  /** The game that follows `last`, whose setup is written out as in a record. */
  rematch(this: void, last: NewGame<GameOf<C>>, seed: number): NewGame<GameOf<C>>;
  /** How a game stands, in a few words for the menu's list. */
  summarize(this: void, session: GameFeed<GameOf<C>>): string;
  /** Milliseconds to wait after a move at normal speed, so that a plan can be followed. Default: none. */
  pauseAfterMove?(this: void, state: ActionState<C>): number;
  /** The bot that a seat names. */
  createBot?(this: void, name: string, seed: number): Player<GameOf<C>>;
}

/** Checks an entry against its constructors' types, and then lets the app treat it like any other. */
export function defineEntry<C extends ActionConstructors>(entry: GameEntry<C>): GameEntry {
  return entry as unknown as GameEntry;
}
