import type { GameRecord, GameRequest, Outcome, Refusal, Verdict } from '@turnsmith/core';
import type { Patch } from './patch.js';
import type { ChatMessage, Choices, ClockSettings, TableInfo, TableSummary } from './table-info.js';

/** The wire protocol's version, and its limits. A client of another version is told to reload. */
export const PROTOCOL: {
  readonly version: number;
  readonly maxMessageBytes: number;
  /** How long a table with no clock waits for a person, before the others may hand their seat to a bot. */
  readonly handOverAfterMs: number;
  /** Of a chat message, as JavaScript counts a string. */
  readonly maxChatLength: number;
} = {
  version: 2,
  maxMessageBytes: 512_000,
  handOverAfterMs: 24 * 60 * 60 * 1000,
  maxChatLength: 300,
};

/** One seat's clock. It runs from `since`, by the server's time, unless that is `null`. */
export interface ClockState {
  readonly left: number;
  readonly since: number | null;
}

/** All that one seat is told of a table, but for its log. */
export interface Picture {
  /** It can change as the game starts. */
  readonly seat: number;
  readonly info: TableInfo;
  /** The latest messages. Absent while there is none, and for an onlooker. */
  readonly chat?: readonly ChatMessage[];
  readonly clocks: readonly ClockState[] | null;
  /** The time for the seat's own request, if that has a `timeout`. */
  readonly timeout?: ClockState;
  /** The ply of the seat's own last move, undo or redo. A call that names another is late. */
  readonly mark: number;
  /** Since when the game has waited for its open requests, unless that is the time of the latest update. */
  readonly waitingSince?: number;
  /** Absent before the start. */
  readonly view?: unknown;
  readonly requests: readonly GameRequest[];
  readonly outcome: Outcome | null;
  readonly undo: Verdict;
  readonly redo: Verdict;
  /** After a redo: the log's entries before this index are no news, so a feed does not emit them. */
  readonly redoneUpTo?: number;
}

/** One move in a seat's log. */
export type WireEntry = readonly [seat: number, turn: number, events: readonly unknown[], isByStandIn?: true];

/** How far a client has got. `stamp` tells a log that was restored from a backup from the one that it knew. */
export interface Progress {
  readonly ply: number;
  readonly stamp: number;
  readonly moveCount: number;
}

/** The log's first `kept` entries stand, and `added` follow them. */
export type Update = readonly [
  ply: number,
  stamp: number,
  patch: Patch | null,
  kept: number,
  added: readonly WireEntry[],
];

interface Seated {
  readonly table: string;
  readonly token: string;
  /** By the server's clock: when the caller stops waiting. A call that arrives later is refused as `expired`. */
  readonly until?: number;
}

interface StepCall {
  readonly window: number;
  /** One that is sent twice is played once. */
  readonly id: string;
  readonly mark: number;
}

interface NamedSeat {
  readonly name: string;
  readonly bot?: string;
}

interface Call<Ask, Answer = null> {
  readonly ask: Ask;
  readonly answer: Answer;
}

/** What a client may ask, and what it is answered. Each call is safe to repeat. */
export interface Calls {
  create: Call<
    {
      readonly token: string;
      readonly game: string;
      readonly setup?: unknown;
      readonly seats: readonly (NamedSeat | null)[];
      readonly clock?: ClockSettings | null;
      readonly allowHints?: boolean;
      readonly drawOrder?: boolean;
      readonly listed?: boolean;
      readonly choices?: Choices;
    },
    { readonly table: string; readonly seat: number }
  >;
  describe: Call<
    { readonly tables: readonly { readonly table: string; readonly token?: string }[] },
    readonly (TableSummary | null)[]
  >;
  listOpen: Call<{ readonly game?: string }, readonly TableSummary[]>;
  claim: Call<Seated & { readonly name: string; readonly seat?: number }, { readonly seat: number }>;
  setSeat: Call<Seated & { readonly seat: number; readonly bot: Required<NamedSeat> | null }>;
  setListed: Call<Seated & { readonly isListed: boolean }>;
  start: Call<Seated>;
  leave: Call<Seated>;
  return: Call<Seated>;
  resign: Call<Seated>;
  callOff: Call<Seated>;
  handOver: Call<Seated & { readonly seat: number }>;
  /** The token is a new one, which is to hold the seat. */
  askForSeat: Call<Seated & { readonly seat: number }, { readonly code: string }>;
  withdrawSeatRequest: Call<Seated>;
  answerSeatRequest: Call<Seated & { readonly code: string; readonly isAgreed: boolean }>;
  say: Call<Seated & { readonly id: string; readonly text: string }>;
  eraseChat: Call<Seated>;
  subscribe: Call<{
    readonly tables: readonly Seated[];
    readonly address: {
      readonly endpoint: string;
      readonly keys: { readonly p256dh: string; readonly auth: string };
    };
  }>;
  unsubscribe: Call<{ readonly endpoint: string }>;
  rematch: Call<Seated, { readonly table: string; readonly seat: number }>;
  declineRematch: Call<Seated>;
  record: Call<{ readonly table: string }, GameRecord>;
  /** Opens a window on a table, under a number that the client chooses. Updates follow as `update` events. */
  watch: Call<
    {
      readonly window: number;
      readonly table: string;
      readonly token?: string;
      readonly game: string;
      readonly rulesVersion: number;
      readonly since?: Progress;
    },
    { readonly now: number; readonly update: Update }
  >;
  unwatch: Call<{ readonly window: number }>;
  /**
   * These three are answered, once committed, with the update that the window is due. An answer to an optional request
   * has `seenPly`, and is late if a move that the game waited for has come since.
   */
  move: Call<
    StepCall & { readonly turn: number; readonly move: unknown; readonly seenPly?: number },
    Update | null
  >;
  undo: Call<StepCall, Update | null>;
  redo: Call<StepCall, Update | null>;
  ping: Call<object>;
}

/** The name of a call, which is its Socket.IO event. */
export type CallName = keyof Calls;

/** A call's acknowledgement: `[null, answer]`, or `[refusal]`. */
export type Reply<Answer> = readonly [refusal: null, answer: Answer] | readonly [refusal: Refusal];

/** What a server sends unasked. */
export interface ServerEvents {
  update(window: number, update: Update): void;
  /** The window is no more, because its seat was freed or its table has gone. */
  closed(window: number, reason: Refusal): void;
  /** Asked before a notice is sent. One who answers no, or not within three seconds, gets the notice. */
  isInSight(answer: (isInSight: boolean) => void): void;
}
