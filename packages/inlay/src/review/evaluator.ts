import type { Puzzle } from '../board/puzzle.js';
import type { InlayMove } from '../rules/moves.js';

/** Where some moves led, on one guess at the decks. */
export interface Playout {
  /** The final lead of the seat that made them, over the average of its rivals. */
  readonly lead: number;
  /** `Infinity` unless the game was played to its end. */
  readonly lastRound: number;
  /** The seat's puzzles that counted against it at the end. */
  readonly unfinished: readonly Puzzle[];
  /** The cards that lay face up once the rivals had answered. */
  readonly onOffer: readonly Puzzle[];
}

/** Weighs the ways to go on from one view. It is given nothing else, so it can know no hidden card. */
export interface Evaluator {
  /** Ways to play the rest of the turn that `hard` may overlook. */
  plans(): InlayMove[][];
  /** Makes the moves, which need not end the turn, and lets the rivals answer. The same `deal` has the same decks. */
  playOut(moves: readonly InlayMove[], deal: number): Playout;
}

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** By how much one of the scores lies above the average of the others. */
export function leadIn(scores: readonly number[], seat: number): number {
  return scores[seat]! - meanOf(scores.filter((_, each) => each !== seat));
}
