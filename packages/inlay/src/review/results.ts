import type { Phrase } from '@turnsmith/core';
import type { Piece } from '../board/pieces.js';
import type { Puzzle } from '../board/puzzle.js';
import type { InlayMove } from '../rules/moves.js';

/** Why one turn is better than another, as a code and its values. Later releases may add codes. */
export type InlayReason =
  | { readonly code: 'could-end-first' | 'stays-unfinished' | 'left-to-rival'; readonly puzzle: Puzzle }
  | {
      readonly code:
        'ends-too-soon' | 'ends-too-late' | 'recycled' | 'drew-blind' | 'layout' | 'other-choices';
    }
  | { readonly code: 'passed'; readonly actions: number }
  | {
      readonly code: 'scores-more' | 'completes-more' | 'master' | 'fills-more' | 'fewer-touches';
      readonly better: number;
      readonly played: number;
    }
  | { readonly code: 'other-pieces'; readonly better: readonly Piece[]; readonly played: readonly Piece[] }
  | {
      readonly code: 'other-puzzles';
      readonly better: readonly Puzzle[];
      readonly played: readonly Puzzle[];
    };

/** A turn that would have been better than the one played. */
export interface InlayBetterTurn {
  /** It follows this many moves of the record. That is past the turn's start where its first moves were sound. */
  readonly moveCount: number;
  /** The seat's moves from there to the end of the turn, rewards included. */
  readonly moves: readonly InlayMove[];
  /** The cause of the loss, and then any difference in the puzzles taken. */
  readonly reasons: readonly InlayReason[];
  /** The reasons in English, a sentence each. */
  readonly why: string;
  /** Each action of the two turns in English, from the turn's start. A reward is told with its action. */
  readonly actions: { readonly better: readonly string[]; readonly played: readonly string[] };
  /** The sentences of `why` and of each of the `actions`, to be translated. */
  readonly phrases: {
    readonly why: readonly Phrase[];
    readonly better: readonly (readonly Phrase[])[];
    readonly played: readonly (readonly Phrase[])[];
  };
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
  /** The points of lead that it is estimated to have cost, to a tenth. Never below 0. */
  readonly loss: number;
  /** The largest loss that this estimate cannot tell from none. */
  readonly noise: number;
  /** `null` unless `loss` is above `noise`, which makes the turn a mistake. */
  readonly better: InlayBetterTurn | null;
  /** `null` unless it is no mistake, and gained clearly more lead than the `hard` bot's turn would have. */
  readonly strong: { readonly gain: number } | null;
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
  /** Each seat's expected final lead, to a tenth: over the average of its rivals, or over the solo opponent. */
  readonly leads: readonly number[];
}

/** A step between two forecasts in which a lead moved by 3 points or more, or rose in spite of a mistake. */
export interface InlaySwing {
  /** That of the forecast before it. */
  readonly moveCount: number;
  /** How each seat's expected lead changed. */
  readonly changes: readonly number[];
  /** `unclear` is left where no card came up and no turn accounts for it. */
  readonly cause: 'mistake' | 'strong-turn' | 'luck' | 'unclear';
  /** Whose turn it is put down to. */
  readonly seat: number;
  /** That turn's. */
  readonly round: number | null;
}

/** What `reviewInlayGame` finds. It is plain JSON. */
export interface InlayReview {
  /** At the start and after each turn. The last holds the real scores, unless the game was given up. */
  readonly forecasts: readonly InlayForecast[];
  /** Every turn, in the order in which they began. */
  readonly turns: readonly InlayTurnReview[];
  /** In the order of the game. */
  readonly swings: readonly InlaySwing[];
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
