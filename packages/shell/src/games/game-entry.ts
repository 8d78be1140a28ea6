import type {
  ActionConstructors,
  ActionPlayer,
  ActionState,
  FeedSource,
  Game,
  GameFeed,
  GameOf,
  GameRecord,
  HumanPlayerActionCreationManager,
  MoveOf,
  Phrase,
  Player,
  SeatControls,
  SeatInfo,
  SetupOf,
  Translate,
  ViewOf,
} from '@turnsmith/core';
import type { Translations, TurnsmithProviderProps } from '@turnsmith/react';
import type { ComponentType, ReactNode } from 'react';
import type { Settings } from '../settings/settings.js';
import type { GameCover } from './game-cover.js';
import type { SetupDescription } from './setup-description.js';

/** A game that is about to start, as plain data. */
export interface NewGame<G extends Game = Game> {
  readonly setup: SetupOf<G>;
  readonly seats: readonly SeatInfo[];
}

/** What the shell hands to a game's table, which it draws inside a `TurnsmithProvider`. */
export interface TableProps<C extends ActionConstructors = ActionConstructors> {
  /** A running game or a replay. */
  readonly session: FeedSource<GameOf<C>>;
  /** In a replay, no one is ever asked. */
  readonly manager: HumanPlayerActionCreationManager<C>;
  /** The seat to show, where that is fixed, as in a replay. */
  readonly seat?: number;
  readonly isReplay: boolean;
  /** Whether the table may offer a bot's advice. */
  readonly allowsHints: boolean;
  /**
   * One 44 px button for the table's header. It leads to the settings, the export, the replay and the menu.
   * With a `searchWorker`, Hint stands beside it.
   */
  readonly menu: ReactNode;
  /** What the player has set, such as the speed and the sound. */
  readonly settings?: Settings;
  /** Starts the same kind of game with a new deal. */
  readonly onRematch: () => void;
  /** Starts the same deal again. Absent where the deal is not known. */
  readonly onRestart?: () => void;
  readonly onWatchReplay: () => void;
  readonly onExit: () => void;
}

/** What the shell hands to a game's own page about a finished game. */
export interface ReviewProps {
  /** Over and verified, with a name for every seat. If it was given up, its moves stop before the rules' end. */
  readonly record: GameRecord;
  /** The seat that this person held at an online table. */
  readonly seat?: number;
  /** One 44 px button, which leads to the settings, the export, the result and the menu. */
  readonly menu: ReactNode;
}

/** All that the shell needs in order to list, set up, play, save, resume and replay a game. */
export interface GameEntry<C extends ActionConstructors = ActionConstructors>
  extends GameCover, SetupDescription<GameOf<C>> {
  /** Its `id` names it in links and saves. */
  readonly game: GameOf<C>;
  readonly constructors: C;
  /** Fills its parent. */
  Table(this: void, props: TableProps<C>): ReactNode;
  /** With it, a finished game offers “Review”, which opens this page. It fills its parent, and may be `lazy`. */
  readonly Review?: ComponentType<ReviewProps>;
  /**
   * Hides the table while a shared screen passes from one person to the next. Default: on if one person's view
   * holds something that another's does not.
   */
  readonly curtain?: boolean;
  /** Lets a person draft while bots or people elsewhere move. The game needs `turnAhead`. */
  readonly planAhead?: boolean;
  /** Whether the table heeds `allowsHints`, so that the host of an online table is asked about them. */
  readonly hasHints?: boolean;
  /** Whether the game has a move of its own that declines an optional request. The shell then adds no “No answer”. */
  readonly hasDecline?: boolean;
  /** The game's own catalogs, where the app's do not hold its words. They are fetched only for its pages. */
  readonly translations?: Translations | readonly Translations[];
  /** Rewords the refusals that the table shows. */
  readonly reword?: TurnsmithProviderProps<C>['reword'];
  /** The bot that a seat names. An imported record may name one that is not in `bots`. */
  createBot?(this: void, name: string, seed: number): Player<GameOf<C>> | ActionPlayer<GameOf<C>>;
  /**
   * Starts the module that calls `defineSearch`, as a worker. It then plays the `bots`, unless there is a
   * `createBot`, and the table's `menu` gains a Hint button.
   * @example
   * searchWorker: () => new Worker(new URL('./search.ts', import.meta.url), { type: 'module' })
   */
  searchWorker?(this: void): Worker;
  /** A move of the search as Hint lists it. Default: the search's `describe`. */
  describeHint?(
    this: void,
    move: MoveOf<GameOf<C>>,
    view: ViewOf<GameOf<C>>,
    names: readonly string[],
    t: Translate,
  ): string;
  /** With it, a move that Hint lists can be pressed. It drafts that move, as with `controls.suggest`. */
  draftHint?(this: void, move: MoveOf<GameOf<C>>, controls: SeatControls<C>): void;
  /** A score for the menu. An empty text leaves it out. */
  scoreText?(this: void, score: number, t: Translate): string;
  /** How a game stands, in a few words for the menu. Default: the turn or the winners, and the scores. */
  summarize?(this: void, session: GameFeed<GameOf<C>>): string | Phrase;
  /** Moves in a few words, such as “take 2 stones”, for the notice that they wait or were not played. */
  describeMoves?(this: void, moves: readonly MoveOf<GameOf<C>>[], t: Translate): string;
  /** Milliseconds to wait after a move at normal speed, so that a plan can be followed. Default: none. */
  pauseAfterMove?(this: void, state: ActionState<C>): number;
  /** Says where a file belongs that was imported as a game and is something else of this game's, such as a deck. */
  explainFile?(this: void, bytes: Uint8Array): Promise<string | Phrase | undefined>;
}

/**
 * Checks an entry against its constructors' types, and then lets the shell treat it like any other.
 * @example
 * const entry = defineEntry({ title: 'Nim', game: nim, constructors, Table, players: { min: 2, max: 2 } });
 */
export function defineEntry<C extends ActionConstructors>(entry: GameEntry<C>): GameEntry {
  return entry as unknown as GameEntry;
}

export function offersHints({ hasHints, searchWorker }: GameEntry): boolean {
  return hasHints ?? searchWorker !== undefined;
}

export function idOf({ game }: GameEntry): string {
  return game.id ?? 'game';
}
