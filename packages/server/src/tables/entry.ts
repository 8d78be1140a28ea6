import type { ClockSettings, ClockState } from '@turnsmith/client';
import type { RecordData } from '@turnsmith/core';

// These are stored, one to a ply. A later version must read every one of them.

export interface StoredSeat {
  readonly name: string;
  readonly bot?: string;
  /** The hash of a person's token. */
  readonly key?: string;
  readonly invited?: boolean;
}

export interface StoredClock extends ClockState {
  /** The turn for which the seat was last asked. */
  readonly turn: number | null;
}

export interface Created {
  readonly type: 'created';
  readonly game: string;
  readonly rulesVersion: number;
  /** As the host asked for them. A rematch is dealt from these. */
  readonly options: unknown;
  /** As the server dealt them. */
  readonly setup: unknown;
  readonly seats: readonly (StoredSeat | null)[];
  readonly host: number;
  readonly clock: ClockSettings | null;
  readonly allowHints: boolean;
}

export type Change =
  | Created
  | { readonly type: 'seated'; readonly seat: number; readonly who: StoredSeat | null }
  | { readonly type: 'move'; readonly seat: number; readonly id?: string; readonly move: unknown }
  /** `count` is how many of the seat's last moves it removed. It is filled in when the entry is made. */
  | { readonly type: 'undo'; readonly seat: number; readonly id: string; readonly count?: number }
  | { readonly type: 'redo'; readonly seat: number; readonly id: string }
  | { readonly type: 'away'; readonly seat: number; readonly cause: 'left' | 'timeout' }
  | { readonly type: 'back'; readonly seat: number }
  | { readonly type: 'stopped'; readonly reason: string }
  | { readonly type: 'rematch'; readonly table: string; readonly by: number }
  /** The game so far under newer rules. It replaces the moves before it. */
  | { readonly type: 'migrated'; readonly record: RecordData };

/** A change with what followed from it, so that a log can be read without the rules that wrote it. */
export type Entry = Change & {
  readonly at: number;
  readonly clocks?: readonly StoredClock[];
  readonly over?: boolean;
};
