import type { Piece } from '../board/pieces.js';
import type { PlacedPiece, PuzzleColor } from '../board/puzzle.js';

/** A piece on some cells of the puzzle with this id. */
export interface Placement extends PlacedPiece {
  readonly puzzle: string;
}

/** Takes a face-up puzzle by its id, or the unseen top card of a deck. */
export type TakePuzzleMove =
  | { readonly type: 'takePuzzle'; readonly puzzle: string; readonly deck?: never }
  | { readonly type: 'takePuzzle'; readonly deck: PuzzleColor; readonly puzzle?: never };

/** Puts a whole row under its deck and deals a new one. */
export interface RecycleMove {
  readonly type: 'recycle';
  readonly row: PuzzleColor;
  /** The ids of the row's cards. The first is drawn first. */
  readonly order: readonly string[];
}

/** Takes an `O1` from the reserve, or its substitute. */
export interface TakePieceMove {
  readonly type: 'takePiece';
  readonly piece: Piece;
}

/** Returns a piece to the reserve for another. */
export interface ExchangePieceMove {
  readonly type: 'exchangePiece';
  readonly give: Piece;
  readonly take: Piece;
}

/** Places one piece. */
export interface PlaceMove extends Placement {
  readonly type: 'place';
}

/** Places up to one piece on each of the player's puzzles, once a turn. */
export interface MasterMove {
  readonly type: 'master';
  readonly placements: readonly Placement[];
}

/** Answers a reward request. It costs no action. */
export interface ChooseRewardMove {
  readonly type: 'chooseReward';
  readonly piece: Piece;
}

/** Any move of Inlay. */
export type InlayMove =
  | TakePuzzleMove
  | RecycleMove
  | TakePieceMove
  | ExchangePieceMove
  | PlaceMove
  | MasterMove
  | ChooseRewardMove
  | { readonly type: 'pass' }
  | { readonly type: 'endFinishingTouches' };
