import type { Face, UNKNOWN } from './pieces.js';
import type { BySeat, Seat } from './seats.js';
import type { Zone, Zones } from './zones.js';

/** A pile whose pieces a rule may not read. The seat's own are in `view.mine`. */
export interface SecretPile {
  readonly length: number;
}

/** A pile of which a rule may read only the top, with `at(-1)`. */
export interface TopOfPile<Piece> extends SecretPile {
  at(top: -1): Piece | undefined;
}

/** A piece on a board that lies face down. A rule may read only that it is there. */
export interface FaceDown {
  readonly '~faceDown': never;
}

export type ItemOf<Declared extends Zone> = Declared['items'][number];

/** What one pile, board or value holds. */
export type Content<Declared extends Zone> = Declared['kind'] extends 'pile'
  ? readonly ItemOf<Declared>[]
  : Declared['kind'] extends 'board'
    ? readonly (ItemOf<Declared> | null)[]
    : ItemOf<Declared>;

export type ForEachSeat<Declared extends Zone, Entry> = Declared['perSeat'] extends true
  ? BySeat<Entry>
  : Entry;

/** The names of the zones whose declaration fits. */
export type NamesOf<Z extends Zones, Fit> = {
  [Name in keyof Z]: Z[Name] extends Fit ? Name : never;
}[keyof Z] extends infer Name extends keyof Z & string
  ? Name
  : never;

type Readable<Declared extends Zone> = Declared['seenBy'] extends 'all'
  ? Content<Declared>
  : Declared['kind'] extends 'board'
    ? readonly (FaceDown | null)[]
    : Declared['seenBy'] extends 'top'
      ? TopOfPile<ItemOf<Declared>>
      : SecretPile;

/** A zone that a rule or the flow may not read. Give it a `seenBy`, or read the seat's own through `view.mine`. */
export interface HiddenUnlessSeenBy {
  readonly '~hidden': never;
}

type Unreadable = { seenBy: 'nobody' } | { kind: 'value'; seenBy: 'owner' | 'team' };

/** What every table has besides its zones. */
export interface TableFacts {
  /** All seats, in order, also those that are out. */
  readonly seats: readonly Seat[];
  /** Whose turn it is. */
  readonly active: Seat;
  /** Counts turns, from 0. */
  readonly turn: number;
  /** The seats that the flow passes over, in the order in which they went out. */
  readonly out: readonly Seat[];
}

/** What everyone knows. The flow and the score read this, so who is asked can tell no secret. */
export type PublicView<Z extends Zones> = TableFacts & {
  readonly [Name in Exclude<keyof Z, NamesOf<Z, { kind: 'supply' }>>]: Z[Name] extends Unreadable
    ? HiddenUnlessSeenBy
    : ForEachSeat<Z[Name], Readable<Z[Name]>>;
};

export type OwnNames<Z extends Zones> = NamesOf<Z, { perSeat: true; seenBy: 'all' | 'owner' | 'team' }>;

/** What a rule reads: all that is public, and in `mine` its seat's own piles and values. */
export type SeatView<Z extends Zones> = PublicView<Z> & {
  readonly seat: Seat;
  readonly mine: {
    readonly [Name in NamesOf<Z, { perSeat: true }>]: Name extends OwnNames<Z>
      ? Content<Z[Name]>
      : HiddenUnlessSeenBy;
  };
};

type Shown<Declared extends Zone> = Declared['seenBy'] extends 'all'
  ? Content<Declared>
  : Content<Zone<Declared['kind'], ItemOf<Declared> | typeof UNKNOWN>>;

/** Where the flow stands. Its numbers mean something only to the rules that made them. */
export interface FlowPosition {
  /** The step that asks, or -1 at the end. */
  readonly step: number;
  /** The seats that it waits for, or `null` for only the one whose turn it is. */
  readonly asked: readonly Seat[] | null;
  /** The counters of the loops that are under way, and the way back from each interruption. */
  readonly stack: readonly number[];
}

/** A piece that the seat has lost sight of, and the spots in one of which it must be. */
export interface Trace {
  readonly piece: Face;
  readonly spots: readonly string[];
}

/** What a view holds besides the zones, so that a state can be guessed from it alone. It is the kit's own, and may change. */
export interface Bookkeeping {
  readonly flow: FlowPosition;
  /** Set if an effect named them. */
  readonly winners: readonly Seat[] | null;
  /** For each list of pieces that a secret zone takes, how many of each face are on the table. All can work that out. */
  readonly inPlay: readonly (readonly number[])[];
  readonly traces: readonly Trace[];
}

/**
 * A seat's view, as a UI or a bot gets it. A piece or value that the seat does not know is `UNKNOWN`, and one that
 * it has seen go somewhere hidden is still there. An onlooker's `seat` is `ONLOOKER`, and its `mine` is as at the start.
 */
export type View<Z extends Zones> = TableFacts & {
  readonly seat: number;
  readonly mine: SeatView<Z>['mine'];
} & {
  readonly [Name in Exclude<keyof Z, NamesOf<Z, { kind: 'supply' }>>]: ForEachSeat<Z[Name], Shown<Z[Name]>>;
};
