import type { InlayMove } from '../rules/moves.js';

/** A turn that would have been better than the one played. */
export interface InlayBetterTurn {
  /** It follows this many moves of the record. That is past the turn's start where its first moves were sound. */
  readonly moveCount: number;
  /** The seat's moves from there to the end of the turn, rewards included. */
  readonly moves: readonly InlayMove[];
  /** One sentence on how the two turns differ. */
  readonly why: string;
}

/** The judgement of one turn. */
export interface InlayTurnReview {
  readonly seat: number;
  /** `null` for finishing touches. */
  readonly round: number | null;
  /** How many moves of the record come before the turn. */
  readonly moveCount: number;
  /** The places of its moves in the record, from 0. In Relay, the other holder's may lie between them. */
  readonly moveIndexes: readonly number[];
  /** The points that it is estimated to have cost, to a tenth. Never below 0. */
  readonly loss: number;
  /** The largest loss that this estimate cannot tell from none. */
  readonly noise: number;
  /** `null` unless `loss` is above `noise`, which makes the turn a mistake. */
  readonly better: InlayBetterTurn | null;
}

/** What could be expected at one point of a game. */
export interface InlayForecast {
  /** How many moves of the record lead there. */
  readonly moveCount: number;
  /** `null` from the finishing touches on. */
  readonly round: number | null;
  /** Each seat's expected final score, to a tenth. */
  readonly scores: readonly number[];
  /** `null` unless the game is solo. */
  readonly opponentScore: number | null;
}

/** What `reviewInlayGame` finds. It is plain JSON. */
export interface InlayReview {
  /** At the start and after each turn. The last holds the real scores. */
  readonly forecasts: readonly InlayForecast[];
  /** Every turn, in the order in which they began. */
  readonly turns: readonly InlayTurnReview[];
  /** By seat. */
  readonly seats: readonly {
    /** The points lost in its mistakes, divided by its turns. Finishing touches count as no turn. */
    readonly meanLoss: number;
    /** Its mistakes, the costliest first, and five at most. */
    readonly costliest: readonly InlayTurnReview[];
  }[];
}

export function toTenth(points: number): number {
  // Adding 0 turns −0 into 0.
  return Math.round(10 * points) / 10 + 0;
}
