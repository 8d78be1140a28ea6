import type { Choices, ClockSettings, ClockState, TableInfo } from '@turnsmith/client';
import type { Forfeit, Outcome, RecordData } from '@turnsmith/core';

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
  /** While set, the clock stands still: until its person is at the table, or at most until this time. */
  readonly heldUntil?: number;
}

/** The time that a seat has for a request with a `timeout`. */
export interface StoredTimeout extends StoredClock {
  readonly seat: number;
  /** Tells the request from the seat's next one in the same turn. */
  readonly request: string;
  /** Outages that ended by then are accounted for. */
  readonly asOf: number;
  /** Set once the request has gone. It is kept to the end of the turn, in case the seat takes its answer back. */
  readonly isClosed?: boolean;
}

export interface Dealt {
  readonly rulesVersion: number;
  /** As the host asked for them. A rematch is dealt from these. */
  readonly options: unknown;
  /** As the server dealt them. */
  readonly setup: unknown;
}

export interface Created extends Dealt {
  readonly type: 'created';
  readonly game: string;
  readonly seats: readonly (StoredSeat | null)[];
  readonly host: number;
  readonly clock: ClockSettings | null;
  readonly allowHints: boolean;
  readonly order?: TableInfo['order'];
  readonly isListed?: boolean;
  readonly choices?: Choices;
  /** For a rematch: the table before. */
  readonly after?: string;
}

/** The host has started with fewer seats than planned, and the game is dealt again for them. */
export interface Started extends Dealt {
  readonly type: 'started';
}

export interface Said {
  readonly type: 'said';
  readonly seat: number;
  readonly id: string;
  readonly text: string;
}

/** Someone wants a seat whose token they have lost. `key` is the hash of their new one. */
export interface SeatAsked {
  readonly type: 'seat-asked';
  readonly seat: number;
  readonly key: string;
  readonly code: string;
  readonly readyAt: number;
}

export interface Moved {
  readonly type: 'move';
  readonly seat: number;
  /** A bot's move has none, and nor has a timeout's. */
  readonly id?: string;
  readonly move: unknown;
  /** Set if the seat's bot failed, and this was played in its place. */
  readonly isFallback?: boolean;
  /** Set if it answered an optional request. It is filled in when the entry is made. */
  readonly isOptional?: boolean;
}

/** A change to the game itself. */
export type GameStep =
  | Moved
  /** `count` is how many of the seat's last moves it removed. It is filled in when the entry is made. */
  | { readonly type: 'undo'; readonly seat: number; readonly id: string; readonly count?: number }
  | { readonly type: 'redo'; readonly seat: number; readonly id: string };

/** The rules failed, and the position stays. `cause` is for the host alone, since it may hold a secret. */
export interface Failed {
  readonly type: 'failed';
  readonly cause: string;
  /** If given, this is why no one may move until a server starts anew. */
  readonly setAside?: string;
}

export type Change =
  | Created
  | GameStep
  | Failed
  | { readonly type: 'seated'; readonly seat: number; readonly who: StoredSeat | null }
  | Started
  | { readonly type: 'listed'; readonly isListed: boolean }
  | Said
  /** Stands where a message stood. */
  | { readonly type: 'erased' }
  | SeatAsked
  | { readonly type: 'seat-agreed'; readonly code: string; readonly by: number }
  | { readonly type: 'seat-refused'; readonly code: string }
  | { readonly type: 'readmitted'; readonly seat: number; readonly key: string }
  | { readonly type: 'away'; readonly seat: number; readonly cause: Forfeit['cause'] }
  | { readonly type: 'back'; readonly seat: number }
  | { readonly type: 'stopped'; readonly reason: string }
  | { readonly type: 'rematch'; readonly table: string; readonly by: number }
  /** The seat's person has said no to the rematch, which the others may still play. */
  | { readonly type: 'declined'; readonly seat: number }
  /** The rematch was closed before it started, so another can be asked for. */
  | { readonly type: 'rematch-off' }
  /** Clocks were held or let go. `asOf` is the time at which they stood so. */
  | { readonly type: 'clocks'; readonly clocks: readonly StoredClock[]; readonly asOf: number }
  /** Timeouts were started, held or let go. */
  | { readonly type: 'timeouts'; readonly timeouts: readonly StoredTimeout[] }
  /** The seat's bot has left its optional request unanswered. */
  | { readonly type: 'silent'; readonly seat: number }
  /** Gives its result to a game that ended without one in the log. */
  | { readonly type: 'scored'; readonly outcome: Outcome }
  /** The host has changed earlier entries, so whoever holds them must read the log again. */
  | { readonly type: 'rewritten' }
  /** All that is left of a table. It keeps a server that still holds the table from adding to it. */
  | { readonly type: 'deleted' }
  /** Only read: what `Entry.migrated` says, as an entry of its own. */
  | { readonly type: 'migrated'; readonly record: RecordData };

/** A change with what followed from it, so that a log can be read without the rules that wrote it. */
export type Entry = Change & {
  readonly at: number;
  /** With the entry that starts the game, if seats change places or fall away: the former number of each. */
  readonly seating?: readonly number[];
  readonly clocks?: readonly StoredClock[];
  /** Only if they have changed. */
  readonly timeouts?: readonly StoredTimeout[];
  readonly over?: boolean;
  /** With `over`. */
  readonly outcome?: Outcome;
  /** The game has ended so, because seats were given up. It overrules any `outcome`, which is the rules' own. */
  readonly result?: Outcome;
  /** The record's check of the position that it led to. */
  readonly check?: string;
  /** The game up to this step under newer rules. It replaces the moves before it. */
  readonly migrated?: RecordData;
};

export function isGameStep<Given extends Change>(change: Given): change is Given & GameStep {
  return change.type === 'move' || change.type === 'undo' || change.type === 'redo';
}

const HOUSEKEEPING = new Set<Change['type']>([
  'clocks',
  'timeouts',
  'silent',
  'failed',
  'scored',
  'rewritten',
  'migrated',
  'listed',
  'said',
  'erased',
  'seat-asked',
  'seat-agreed',
  'seat-refused',
]);

/** What is no part of the game's story. It neither fills a table's log nor counts as its last change. */
export function isHousekeeping({ type }: Change): boolean {
  return HOUSEKEEPING.has(type);
}
