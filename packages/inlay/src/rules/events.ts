import type { Piece } from '../board/pieces.js';
import type { PlacedPiece, Puzzle, PuzzleColor } from '../board/puzzle.js';
import type { InlayPhase, RelaySide } from './view.js';

/** Something that happened, for logs and animation. */
export type InlayEvent =
  | {
      readonly type: 'takePuzzle';
      readonly seat: number;
      readonly puzzle: Puzzle;
      /** The row or deck is that of the puzzle's colour. */
      readonly from: 'row' | 'grid' | 'deck';
      /** `null` from a deck. */
      readonly slot: number | null;
    }
  | { readonly type: 'refill'; readonly puzzle: Puzzle; readonly to: 'row' | 'grid'; readonly slot: number }
  | {
      readonly type: 'recycle';
      readonly seat: number;
      readonly row: PuzzleColor;
      /** The row as it lay: in Relay, the left one. */
      readonly puzzles: readonly (Puzzle | null)[];
      /** `null` for other seats. */
      readonly order: readonly string[] | null;
    }
  | { readonly type: 'takePiece'; readonly seat: number; readonly piece: Piece }
  | { readonly type: 'exchangePiece'; readonly seat: number; readonly give: Piece; readonly take: Piece }
  /** `count` events of type `place` follow. */
  | { readonly type: 'master'; readonly seat: number; readonly count: number }
  | {
      readonly type: 'place';
      readonly seat: number;
      /** The puzzle's id. */
      readonly puzzle: string;
      readonly piece: Piece;
      readonly cells: readonly number[];
      /** A `touch` costs a point. */
      readonly by: 'action' | 'master' | 'touch';
    }
  | {
      readonly type: 'complete';
      readonly seat: number;
      readonly puzzle: Puzzle;
      /** They go back to the supply, except during finishing touches. */
      readonly placed: readonly PlacedPiece[];
      /** The seat's new running total. */
      readonly score: number;
    }
  | { readonly type: 'reward'; readonly seat: number; readonly puzzle: Puzzle; readonly piece: Piece }
  | { readonly type: 'pass'; readonly seat: number }
  | { readonly type: 'endFinishingTouches'; readonly seat: number }
  /** A turn begins. The game's first turn has no event. In Relay, each holder gets one, with the `side`. */
  | {
      readonly type: 'turn';
      readonly seat: number;
      readonly turn: number;
      readonly round: number;
      readonly side?: RelaySide;
    }
  | {
      readonly type: 'roundEnd';
      readonly round: number;
      readonly scores: readonly number[];
      /** `null` unless the game is solo. */
      readonly opponentScore: number | null;
    }
  | { readonly type: 'phase'; readonly phase: InlayPhase }
  | { readonly type: 'gameEnd'; readonly scores: readonly number[]; readonly winners: readonly number[] }
  /** Solo: the player's take moved a lock from a column (0 to 2) to the opponent. */
  | { readonly type: 'lockToOpponent'; readonly column: number }
  /** Solo: the opponent discarded a lock from each column, which leaves `locks`. */
  | { readonly type: 'opponentUnlock'; readonly locks: readonly number[] }
  /** Solo: the opponent scored a card. `score` and `locks` are as they stand afterwards. */
  | {
      readonly type: 'opponentTake';
      readonly puzzle: Puzzle;
      readonly slot: number;
      readonly score: number;
      readonly locks: readonly number[];
    }
  /** Solo: the unlocked columns hold no card. */
  | { readonly type: 'opponentPass' };

/** The order of a recycled row is deck order, which only the seat that chose it may know. */
export function filterEvent(event: InlayEvent, seat: number): InlayEvent {
  return event.type === 'recycle' && event.seat !== seat ? { ...event, order: null } : event;
}
