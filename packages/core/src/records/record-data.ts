import type { Forfeit } from '../game/forfeits.js';

/** Who sits in a seat. */
export interface SeatInfo {
  readonly name: string;
  /** Which bot plays it. Absent for a person. */
  readonly bot?: string;
}

/** A record whose setup and moves are of no known type, such as one of older rules. */
export interface RecordData {
  readonly format: 'turnsmith-record';
  readonly version: 1;
  /** The game's `id`. */
  readonly game: string;
  /** The game's `rulesVersion`. Default: 1. */
  readonly rulesVersion?: number;
  readonly seats?: readonly SeatInfo[];
  /** An embedder's own JSON. It is kept through reading, writing, resuming and replaying. */
  readonly meta?: unknown;
  readonly setup: unknown;
  /** The seat that made each move. Present only if several seats were ever asked at once. */
  readonly movers?: readonly number[];
  readonly moves: readonly unknown[];
  /** How the game ended. Present only if it is over. */
  readonly result?: {
    readonly scores: readonly number[];
    readonly winners: readonly number[];
    readonly teams?: readonly (readonly number[])[];
    /** With these, the game ended after its last move whatever the rules say, and `winners` stands. */
    readonly forfeits?: readonly Forfeit[];
  };
  /**
   * A short digest of each position, by which a replay notices that the rules have changed: the first is of the
   * position after the setup, and `''` is of one that is not known.
   */
  readonly checks?: readonly string[];
}
