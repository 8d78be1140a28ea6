import type { Piece, PieceCounts } from '../board/pieces.js';
import type { HeldPuzzle, Puzzle, PuzzleColor } from '../board/puzzle.js';

/** How many actions make a turn. */
export const ACTIONS_PER_TURN = 3;
/** How many unfinished puzzles a player may hold. */
export const MAX_PUZZLES = 4;
export const ROW_LENGTH = 4;

/** The stages of a game, in order. */
export type InlayPhase = 'normal' | 'endTriggered' | 'finalRound' | 'finishingTouches' | 'finished';

/** How hard the solo game is. */
export type SoloLevel = 'normal' | 'hard' | 'unbeatable';

/** What lies in front of one player. All of it is public. */
export interface InlayPlayer {
  /** The running total. Unfinished puzzles come off when the game is finished. */
  readonly score: number;
  readonly supply: PieceCounts;
  readonly puzzles: readonly HeldPuzzle[];
  readonly completed: readonly Puzzle[];
  /** Pieces placed as finishing touches. */
  readonly touches: number;
}

/** The reward that the active seat must choose now. */
export interface OpenReward {
  /** The completed puzzle that earned it. */
  readonly puzzle: Puzzle;
  /** The puzzle's own reward while that is in stock, and otherwise its substitutes. */
  readonly options: readonly Piece[];
  /** Puzzles completed by the same action, whose rewards follow. */
  readonly waiting: readonly Puzzle[];
}

/** The solo game's part of the table. */
export interface SoloView {
  readonly level: SoloLevel;
  /** Nine slots in reading order, so a slot's column is `slot % 3`. `null` is a gap. */
  readonly grid: readonly (Puzzle | null)[];
  /** The locks on each of the three columns. */
  readonly locks: readonly number[];
  readonly opponentLocks: number;
  readonly opponentScore: number;
  readonly opponentCompleted: readonly Puzzle[];
}

/** A side of a Relay table, and the marker that goes with it. */
export type RelaySide = 'left' | 'right';

/** The turn of one marker's holder. It is over when no action is left and no reward is open. */
export interface RelayTurn {
  readonly seat: number;
  readonly actionsLeft: number;
  readonly masterUsed: boolean;
  readonly blackTaken: boolean;
  readonly reward: OpenReward | null;
  /** True until the holder does anything but pass. */
  readonly onlyPasses: boolean;
}

/** The two turns that Relay runs at once. */
export type RelayView = Readonly<Record<RelaySide, RelayTurn>>;

/** What a seat knows: everything but the cards in the decks. */
export interface InlayView {
  /** Whose view this is, or `ONLOOKER`. */
  readonly seat: number;
  readonly phase: InlayPhase;
  /** Counts from 1. Finishing touches are no round. */
  readonly round: number;
  /** Counts from 0. In Relay, the two turns that run at once share a number. */
  readonly turn: number;
  /**
   * In Relay, the view's own seat while that is playing, and otherwise the first holder who is.
   * `actionsLeft`, `masterUsed`, `blackTaken` and `reward` are this seat's.
   */
  readonly activeSeat: number;
  /** 0 during finishing touches, which have no limit. */
  readonly actionsLeft: number;
  readonly masterUsed: boolean;
  /** True once the active seat has taken the one black puzzle a turn that the end of the game allows. */
  readonly blackTaken: boolean;
  /** Passes in a row by all seats, counted from the start of a turn. Relay counts only whole turns. */
  readonly passes: number;
  readonly reward: OpenReward | null;
  /**
   * Four slots each, with `null` for a gap. Relay has six: the left row, then the right one.
   * The solo game has its grid instead, and no slots here.
   */
  readonly rows: Readonly<Record<PuzzleColor, readonly (Puzzle | null)[]>>;
  /** In the solo game, the white cards lie on the black ones as a single deck. */
  readonly deckSizes: Readonly<Record<PuzzleColor, number>>;
  readonly reserve: PieceCounts;
  readonly players: readonly InlayPlayer[];
  readonly solo: SoloView | null;
  /** Only in Relay. */
  readonly relay?: RelayView;
}

/** A whole game. Read it through `inlay.view`. */
export interface InlayState {
  /** All that is public, as the active seat sees it. */
  readonly table: InlayView;
  /** Top card first. */
  readonly decks: Readonly<Record<PuzzleColor, readonly Puzzle[]>>;
}

export type WritableView = { -readonly [Key in keyof InlayView]: InlayView[Key] };

/** Spelled out, because one literal gives every view the same hidden class: far faster than a spread. */
export function copyView(view: InlayView, seat: number): WritableView {
  const copy: WritableView = {
    seat,
    phase: view.phase,
    round: view.round,
    turn: view.turn,
    activeSeat: view.activeSeat,
    actionsLeft: view.actionsLeft,
    masterUsed: view.masterUsed,
    blackTaken: view.blackTaken,
    passes: view.passes,
    reward: view.reward,
    rows: view.rows,
    deckSizes: view.deckSizes,
    reserve: view.reserve,
    players: view.players,
    solo: view.solo,
  };
  if (view.relay) copy.relay = view.relay;
  return copy;
}

export function activePlayer(view: InlayView): InlayPlayer {
  return view.players[view.activeSeat]!;
}

/** The puzzles that lie face up: all rows, or the solo grid. */
export function faceUpPuzzles(view: InlayView): Puzzle[] {
  return (view.solo?.grid ?? view.rows.white.concat(view.rows.black)).filter((puzzle) => puzzle !== null);
}

/** The decks that have a top card to take. The solo game has at most one. */
export function drawableDecks({ deckSizes, solo }: InlayView): PuzzleColor[] {
  const decks: PuzzleColor[] = deckSizes.white > 0 ? ['white'] : [];
  if (deckSizes.black > 0 && !(solo && deckSizes.white > 0)) decks.push('black');
  return decks;
}
