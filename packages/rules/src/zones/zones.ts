import type { Face, Owned } from './pieces.js';
import type { Seat } from './seats.js';
import type { Shape } from './shapes.js';

/**
 * Who sees a pile. With `owner` and `team`, the others see how many pieces it holds; with `top` and `count`, everyone
 * does. With `nobody`, not even that.
 */
export type SeenBy = 'all' | 'owner' | 'team' | 'top' | 'count' | 'nobody';

/** One part of the table, as `pile`, `deck`, `supply`, `board`, `value`, `list`, `option` and `perSeat` declare it. */
export interface Zone<
  Kind extends string = 'pile' | 'supply' | 'board' | 'value',
  Item = unknown,
  Seen extends SeenBy = SeenBy,
  PerSeat extends boolean = boolean,
> {
  readonly kind: Kind;
  readonly seenBy: Seen;
  readonly perSeat: PerSeat;
  /** The pieces that it can hold. Of a value: those that a bot guesses among, or that a table may be set up with. */
  readonly items: readonly Item[];
  /** What it holds at first: a list of pieces, one entry for each place of a board, or a value. */
  readonly start: unknown;
  readonly shape?: Shape;
  /** Whether a table's creator chooses it. */
  readonly isOption?: boolean;
  /** Whether its value is a seat, which a table shows by its name. */
  readonly isSeat?: boolean;
}

interface ValueOptions<Value, Seen> {
  readonly seenBy: Seen;
  readonly among?: readonly Value[];
}

/** A game's zones by name. */
export type Zones = Readonly<Record<string, Zone>>;

/**
 * A pile that starts empty, and lies face down unless `seenBy` says who sees it. Its last piece is its top.
 * One that only its `owner` or `team` sees is a hand: it has no
 * top, and is kept in the order of `pieces`. Piles that pass pieces to each other face down take the same list.
 * @example
 * trick: pile(CARDS, { seenBy: 'all' })
 */
export function pile<const Piece extends Face, Seen extends SeenBy = 'count'>(
  pieces: readonly Piece[],
  options: { readonly seenBy?: Seen } = {},
): Zone<'pile', Piece, NoInfer<Seen>, false> {
  return {
    kind: 'pile',
    seenBy: options.seenBy ?? ('count' as Seen),
    perSeat: false,
    items: pieces,
    start: [],
  };
}

/** A pile that starts with all of `pieces`, shuffled. */
export function deck<const Piece extends Face, Seen extends SeenBy = 'count'>(
  pieces: readonly Piece[],
  options: { readonly seenBy?: Seen } = {},
): Zone<'pile', Piece, NoInfer<Seen>, false> {
  return { ...pile(pieces, options), start: pieces };
}

/** A bank that never runs out of `pieces`. Everyone sees what leaves it and what goes back. */
export function supply<const Piece extends Face>(
  pieces: readonly Piece[],
): Zone<'supply', Piece, 'all', false> {
  return { kind: 'supply', seenBy: 'all', perSeat: false, items: pieces, start: [] };
}

/**
 * Places that each hold one piece or `null`. Unless it is seen by `all`, its pieces lie face down.
 * @example
 * squares: board(grid(3, 3), pieces('X', 'O'), { seenBy: 'all' })
 */
export function board<const Piece extends Face | Owned, Seen extends 'all' | 'count' = 'count'>(
  shape: Shape,
  pieces: readonly Piece[],
  options: { readonly seenBy?: Seen; readonly start?: (place: number) => NoInfer<Piece> | null } = {},
): Zone<'board', Piece, NoInfer<Seen>, false> {
  const { seenBy = 'count' as Seen, start = () => null } = options;
  return { kind: 'board', seenBy, perSeat: false, items: pieces, start: shape.places.map(start), shape };
}

/**
 * Any JSON that is no piece, such as a score or a bid. An effect assigns to it. A bot takes a value that it does not
 * see for one of `among`, or else for `start`.
 * @example
 * bid: perSeat(value(0, { seenBy: 'owner', among: [0, 1, 2, 3] }))
 */
export function value<Value>(
  start: Value,
  options: ValueOptions<Value, 'all'>,
): Zone<'value', Value, 'all', false>;
/** A value of one seat's, for `perSeat`. */
export function value<Value>(
  start: Value,
  options: ValueOptions<Value, 'owner'>,
): Zone<'value', Value, 'owner', false>;
/** A value that a seat's team sees, for `perSeat`. */
export function value<Value>(
  start: Value,
  options: ValueOptions<Value, 'team'>,
): Zone<'value', Value, 'team', false>;
/** A value that only effects read. */
export function value<Value>(
  start: Value,
  options?: Partial<ValueOptions<Value, 'nobody'>>,
): Zone<'value', Value, 'nobody', false>;
export function value(start: unknown, options: Partial<ValueOptions<unknown, SeenBy>> = {}): Zone {
  const { seenBy = 'nobody', among = [start] } = options;
  return { kind: 'value', seenBy, perSeat: false, items: among, start };
}

/**
 * A value that is a list, and starts empty. It holds texts, or entries like those of `of`.
 * @example
 * wanted: list({ of: GOODS, seenBy: 'all' })
 */
export function list<Entry = string, Seen extends 'all' | 'owner' | 'team' | 'nobody' = 'nobody'>(
  options: { readonly of?: readonly Entry[]; readonly seenBy?: Seen } = {},
): Zone<'value', readonly NoInfer<Entry>[], NoInfer<Seen>, false> {
  return {
    kind: 'value',
    seenBy: options.seenBy ?? ('nobody' as Seen),
    perSeat: false,
    items: [[]],
    start: [],
  };
}

/**
 * A value that all see and that is a seat, such as who leads. It starts as the first seat.
 * @example
 * leader: seatMarker()
 */
export function seatMarker(): Zone<'value', Seat, 'all', false> {
  return { ...value<Seat>(0, { seenBy: 'all' }), isSeat: true };
}

/**
 * A value that all see, and that whoever sets a table up may choose, online too. The first choice is the default.
 * @example
 * goal: option(100, 50)
 */
export function option<const Value extends Face | boolean>(
  ...choices: [Value, ...Value[]]
): Zone<'value', Value, 'all', false> {
  return { ...value(choices[0], { seenBy: 'all', among: choices }), isOption: true };
}

/**
 * One such pile or value for each seat.
 * @example
 * hand: perSeat(pile(CARDS, { seenBy: 'owner' }))
 */
export function perSeat<Kind extends 'pile' | 'value', Item, Seen extends SeenBy>(
  zone: Zone<Kind, Item, Seen, false>,
): Zone<Kind, Item, Seen, true> {
  return { ...zone, perSeat: true };
}
