import type {
  FeedSource,
  HumanPlayer,
  HumanPlayerActionCreationManager,
  Phrase,
  Player,
  SeatInfo,
} from '@turnsmith/core';
import type { Inlay, InlayActionConstructors, InlayMove, InlaySetup, InlayView } from '@turnsmith/inlay';
import type { Reword } from '@turnsmith/react';
import type { ReactNode } from 'react';

/** `'auto'` follows the system. */
export type InlayTheme = 'light' | 'dark' | 'auto';

/** How fast cards and pieces move. `prefers-reduced-motion` counts as `'off'`. */
export type AnimationSpeed = 'slow' | 'normal' | 'fast' | 'off';

/**
 * Suggests a move for a view, with a line on what it achieves. `signal` aborts when it is no longer wanted.
 * A `phrase` is translated, and shown instead of `text`.
 */
export type HintSource = (
  view: InlayView,
  signal: AbortSignal,
) => Promise<{ readonly move: InlayMove; readonly text: string; readonly phrase?: Phrase }>;

/** How a table looks and behaves, whoever runs its game. */
export interface InlayTableOptions {
  /** Default: `'auto'`. */
  readonly theme?: InlayTheme;
  /** Default: `'normal'`. */
  readonly animationSpeed?: AnimationSpeed;
  /** Default: false. */
  readonly sound?: boolean;
  /** With it, the top bar has a mute button. */
  readonly onSoundChange?: (sound: boolean) => void;
  /** Whether a reward with one option is taken for the player. Default: true. */
  readonly autoReward?: boolean;
  /** Lets a person draft their next move while others play. It is off on a shared screen. Default: false. */
  readonly planAhead?: boolean;
  /** With it, the table has a Hint button. */
  readonly hint?: HintSource;
  /** With it, the score screen has a Rematch button. */
  readonly onRematch?: () => void;
  /** Whose side of the table to show, or `ONLOOKER`. Default: the feed's seat, or the person who was asked last. */
  readonly seat?: number;
  /** Rewords or translates refusals, as on `TurnsmithProvider`. */
  readonly reword?: Reword;
  /** The host's own buttons, at the end of the top bar. */
  readonly controls?: ReactNode;
  /** The table's accessible name, to tell two on a page apart. Default: `'Inlay table'`. */
  readonly label?: string;
  /** Added to the root element. */
  readonly className?: string;
  /** Rendered last inside the table, where Turnsmith's hooks work: a guide or an inspector, say. */
  readonly children?: ReactNode;
}

/** A game that the host runs. */
export interface HostedGame {
  /** A session, a `Replay`, a remote seat, or one seat's feed of any of them. */
  readonly session: FeedSource<Inlay>;
  /** The session's `actionManager`. A replay or an onlooker needs none. */
  readonly manager?: HumanPlayerActionCreationManager<InlayActionConstructors>;
  readonly setup?: never;
  readonly players?: never;
  readonly seats?: never;
}

/** A game that the table runs itself. These are read once: change the table's `key` for a new game. */
export interface OwnGame {
  /** Default: as many seats as `players` or `seats` has, or else two, and seed 0. */
  readonly setup?: InlaySetup;
  /** By seat. A seat with none, or with `null`, is a person's. */
  readonly players?: readonly (Player<Inlay> | HumanPlayer | null)[];
  /** Names and bots. */
  readonly seats?: readonly SeatInfo[];
  readonly session?: never;
  readonly manager?: never;
}

/** Props of `InlayTable`. */
export type InlayTableProps = InlayTableOptions & (HostedGame | OwnGame);
