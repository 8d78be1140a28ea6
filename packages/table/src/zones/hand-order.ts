// The order in which a person holds their hand. It is no part of the game, and never leaves the page.
import { countOf, type Face } from '@turnsmith/rules';

/** Equal pieces are told apart, so that the one that is tapped is the one that rises and leaves. */
export interface Held {
  readonly id: number;
  readonly piece: Face;
  /** Whether it came with the last change of a hand that already held something. */
  readonly isNew: boolean;
}

export interface Sort {
  readonly label: string;
  compare(this: void, one: Face, other: Face): number;
}

export interface HandOrder {
  readonly held: readonly Held[];
  /** The index of the sort that was last used. */
  readonly sort: number;
  /** Whether the person has moved a piece since. */
  readonly isRearranged: boolean;
  /** The ids of the pieces that they have picked, the latest first. */
  readonly tapped: readonly number[];
  readonly nextId: number;
}

export const EMPTY_HAND: HandOrder = { held: [], sort: 0, isRearranged: false, tapped: [], nextId: 0 };

/** Ties, and a hand with no `sorts`, go by the order in which the rules list the pieces. */
export function sortsOf(
  listed: readonly unknown[],
  ranks: Readonly<Record<string, (piece: Face) => number | string>> = {},
): Sort[] {
  const asListed: Sort['compare'] = (one, other) => listed.indexOf(one) - listed.indexOf(other);
  const sorts = Object.entries(ranks).map(([name, rankOf]): Sort => ({
    label: `Sort by ${name}`,
    compare: (one, other) =>
      rankOf(one) === rankOf(other) ? asListed(one, other) : rankOf(one) < rankOf(other) ? -1 : 1,
  }));
  return sorts.length > 0 ? sorts : [{ label: 'Sort', compare: asListed }];
}

/** The held pieces that stand for `pieces`. Of equal ones, those that were tapped last. */
export function copiesOf({ held, tapped }: HandOrder, pieces: readonly unknown[]): Held[] {
  const ageOf = ({ id }: Held): number => (tapped.includes(id) ? tapped.indexOf(id) : tapped.length);
  const byAge = held.toSorted((one, other) => ageOf(one) - ageOf(other));
  return [...new Set(pieces)].flatMap((face) =>
    byAge.filter(({ piece }) => piece === face).slice(0, countOf(pieces, face)),
  );
}

function surplusOf(pieces: readonly Face[], others: readonly Face[]): Face[] {
  return pieces.filter((piece, index) => countOf(pieces.slice(0, index), piece) >= countOf(others, piece));
}

export function sortedBy(order: HandOrder, sorts: readonly Sort[], sort: number): HandOrder {
  const held = order.held.toSorted((one, other) => sorts[sort]!.compare(one.piece, other.piece));
  return { ...order, held, sort, isRearranged: false };
}

/** The first press after a rearrangement restores the sort, and each further one takes the next. */
export function nextSortOf({ sort, isRearranged }: HandOrder, sorts: readonly Sort[]): number {
  return isRearranged ? sort : (sort + 1) % sorts.length;
}

/** A new piece is sorted in, or joins a rearranged hand at its end. The same order comes back if nothing changed. */
export function withPieces(order: HandOrder, pieces: readonly Face[], sorts: readonly Sort[]): HandOrder {
  const before = order.held.map(({ piece }) => piece);
  const [gone, come] = [copiesOf(order, surplusOf(before, pieces)), surplusOf(pieces, before)];
  if (gone.length + come.length === 0) return order;
  const kept = order.held.filter((each) => !gone.includes(each)).map((each) => ({ ...each, isNew: false }));
  const added = come.map((piece, index) => ({ id: order.nextId + index, piece, isNew: kept.length > 0 }));
  const next = { ...order, held: [...kept, ...added], tapped: [], nextId: order.nextId + added.length };
  return order.isRearranged && kept.length > 0 ? next : sortedBy(next, sorts, order.sort);
}

export function movedTo(order: HandOrder, id: number, index: number): HandOrder {
  const moved = order.held.filter((each) => each.id === id);
  const held = order.held.filter((each) => each.id !== id).toSpliced(index, 0, ...moved);
  return { ...order, held, isRearranged: true };
}

export function withTap(order: HandOrder, id: number, isPicked: boolean): HandOrder {
  const others = order.tapped.filter((other) => other !== id);
  return { ...order, tapped: isPicked ? [id, ...others] : others };
}
