import type { Forfeit, Phrase } from '@turnsmith/core';

/** A table's clock: minutes for the whole game plus seconds for each turn, or days for each turn. */
export type ClockSettings =
  { readonly minutes: number; readonly incrementSeconds?: number } | { readonly days: number };

/** Who sits in a seat of an online table. */
export interface OnlineSeat {
  readonly name: string;
  /** Which bot plays it. Absent for a person. */
  readonly bot?: string;
  /** Set while the person has given up the seat, with the cause. A bot carries on, unless the table `hasNoBots`. */
  readonly away?: Forfeit['cause'];
  /** Set while the seat is kept for someone who has not yet agreed to a rematch. */
  readonly invited?: boolean;
  /** How often its bot has failed, so that a legal move was played in its place. Absent if never. */
  readonly botFailures?: number;
  /** Whether the person has the table open. */
  readonly connected?: boolean;
  /** Set once the seat has passed to another browser, with the others' agreement. */
  readonly wasReadmitted?: boolean;
}

/** Someone without a token says that a seat is theirs. */
export interface SeatRequest {
  readonly seat: number;
  /** Four digits that the asker is shown too, so that people can check by voice who is asking. */
  readonly code: string;
  /** The seats whose people have agreed, and those whose answer is still needed. */
  readonly agreed: readonly number[];
  readonly needs: readonly number[];
  /** Until then, by the server's clock, the seat's own person has time to show up. */
  readonly readyAt: number;
}

/** One message of a table's chat. */
export interface ChatMessage {
  /** Grows with each message of the table. */
  readonly id: number;
  /** `null` if its writer gave up their seat before the start. */
  readonly seat: number | null;
  readonly name: string;
  /** One line of plain text. */
  readonly text: string;
  /** In milliseconds since 1970. */
  readonly at: number;
}

/** What a host chose, by the option's name, for the invite and the lobby to show. */
export type Choices = Readonly<Record<string, string | number | boolean>>;

/** What a Web Push message holds, as JSON. */
export interface Notice {
  readonly kind: 'turn' | 'start' | 'rematch' | 'deadline' | 'seat-request' | 'seat-vote';
  readonly table: string;
  /** The game's name. */
  readonly title: string;
  /** The notice in English. */
  readonly body: string;
}

/** A browser's `PushSubscription`, as its `toJSON()` gives it. */
export interface PushAddress {
  readonly endpoint?: string;
  readonly keys?: Readonly<Record<string, string>>;
}

/** What anyone with the invite may know of a table. */
export interface TableInfo {
  readonly table: string;
  /** The game's `id`. */
  readonly game: string;
  /** It is `waiting` while a seat is open, and `stopped` if it ended without an outcome. */
  readonly status: 'waiting' | 'playing' | 'over' | 'stopped';
  /** Why it stopped, or why a game that is over cannot be shown, as a sentence. */
  readonly reason?: string;
  /** What `reason` was worded from, if that has values. */
  readonly reasonPhrase?: Phrase;
  /** Set if it is `stopped` only until the server’s rules are mended. It has no record and no rematch yet. */
  readonly isSetAside?: boolean;
  /** `null` is an open seat. */
  readonly seats: readonly (OnlineSeat | null)[];
  /** The seat of whoever set it up. */
  readonly host: number;
  /** `drawn` at the start, or `rotated` from the last table's. Absent if the seats play in the order given. */
  readonly order?: 'drawn' | 'rotated';
  readonly choices?: Choices;
  /** While it waits: until when it is among the open tables, by the server's clock. The time may have passed. */
  readonly listedUntil?: number;
  /** Absent if there is none. */
  readonly seatRequests?: readonly SeatRequest[];
  readonly clock: ClockSettings | null;
  /** Whether people may ask for hints: one person always, several only if the host allowed it. */
  readonly allowsHints: boolean;
  /** Set if no bot can carry on for a seat that is `away`. The table then stops once the game needs its answer. */
  readonly hasNoBots?: boolean;
  /** Set from the start until each person has moved. */
  readonly canBeCalledOff?: boolean;
  /** Whether someone without a seat may watch. */
  readonly canBeWatched: boolean;
  /** How many are watching. */
  readonly onlookers: number;
  /** The table that follows this one, the seat that asked for it, and any that have said no. */
  readonly rematch?: { readonly table: string; readonly by: number; readonly declined?: readonly number[] };
}

/** A table as a list of games shows it. It does not say who is connected. */
export interface TableSummary extends Omit<TableInfo, 'onlookers'> {
  /** The seat of the token that was given, or `null` if it holds none. */
  readonly seat: number | null;
  /** Set if the token held a seat until someone else was let into it. */
  readonly wasReplaced?: boolean;
  /** Set for a rematch, whose people have the tokens of the table before. */
  readonly isRematch?: boolean;
  /** While it is played: the turn, counted from 0. */
  readonly turn?: number;
  /** As far as the token's seat may know them: see `progressIn` of a `Game`. */
  readonly round?: number;
  readonly scores?: readonly number[];
  /** While it is played with a clock: each seat's milliseconds, as of this answer. */
  readonly timeLeft?: readonly number[];
  /** The seats that the game waits for, so none whose request is optional. */
  readonly asked: readonly number[];
  /** The seats that won, once it is over. */
  readonly winners: readonly number[];
  /** The outcome's `teams`, once it is over. */
  readonly teams?: readonly (readonly number[])[];
  /** The outcome's `forfeits`, once it is over. */
  readonly forfeits?: readonly Forfeit[];
  /** When anything last happened, in milliseconds since 1970. */
  readonly changedAt: number;
}

/** What a server says of itself. */
export interface ServerInfo {
  readonly protocol: number;
  readonly games: readonly {
    readonly id: string;
    readonly rulesVersion: number;
    readonly bots: readonly string[];
  }[];
  readonly hasChat: boolean;
  readonly hasOpenTables: boolean;
  /** The `applicationServerKey` for Web Push, or `null` if the server sends no notices. */
  readonly pushKey: string | null;
  /** True if only the server's own machine can reach it, so that an invite is of no use to a friend. */
  readonly isLocalOnly: boolean;
  /** For a page that was opened as `localhost`: the address under which others reach the server. */
  readonly shareUrl: string | null;
}
