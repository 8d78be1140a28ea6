import { ALL_SEATS, type Seat } from './seats.js';

/** A piece is its face, such as `'QS'` or `7`. It has no id, so two with the same face cannot be told apart. */
export type Face = string | number;

/** A piece on an open board that belongs to a seat. */
export interface Owned<Kind extends string = string> {
  readonly kind: Kind;
  readonly seat: Seat;
}

/** Stands, in a view or an event, for a piece or a value that the seat does not know. */
export const UNKNOWN = '?';

/**
 * A list of pieces whose type is their names. Give the names, or how many there are of each.
 * @example
 * const GOODS = pieces('wool', 'clay');
 * const CARDS = pieces({ knight: 14, monk: 2 });
 */
export function pieces<const Name extends Face>(...names: Name[]): readonly Name[];
/** A list with so many copies of each piece. */
export function pieces<Name extends string>(copies: Readonly<Record<Name, number>>): readonly Name[];
export function pieces(...given: (Face | Readonly<Record<string, number>>)[]): readonly Face[] {
  return given.flatMap((entry) =>
    typeof entry === 'object'
      ? Object.entries(entry).flatMap(([name, copies]) => Array<Face>(copies).fill(name))
      : entry,
  );
}

/**
 * Pieces of these kinds for every seat, for a board that all see.
 * @example
 * board(grid(8, 8), owned('man', 'king'), { seenBy: 'all' });
 */
export function owned<const Kind extends string>(...kinds: Kind[]): readonly Owned<Kind>[] {
  return ALL_SEATS.flatMap((seat) => kinds.map((kind) => ({ kind, seat })));
}

/** How many copies of `piece` a pile holds. */
export function countOf<Piece>(pile: readonly Piece[], piece: NoInfer<Piece>): number {
  let count = 0;
  for (const other of pile) if (other === piece) count++;
  return count;
}

/**
 * Whether a pile holds all of `wanted`, each as often as it is named.
 * @example
 * holds(view.mine.goods, ['wool', 'wool', 'clay']);
 */
export function holds<Piece>(pile: readonly Piece[], wanted: readonly NoInfer<Piece>[]): boolean {
  return wanted.every((piece) => countOf(pile, piece) >= countOf(wanted, piece));
}

/** A copy without the last `piece`, or `null` if there is none. */
export function withoutOne<Piece>(pile: readonly Piece[], piece: Piece): Piece[] | null {
  // Loops, since `lastIndexOf` and `toSpliced` would be a fifth of the time of a card game's move.
  let index = pile.length - 1;
  while (index >= 0 && pile[index] !== piece) index--;
  if (index < 0) return null;
  const rest = pile.slice(0, -1);
  for (; index < rest.length; index++) rest[index] = pile[index + 1]!;
  return rest;
}

export function unknowns(count: number): Face[] {
  const faces: Face[] = [];
  while (faces.length < count) faces.push(UNKNOWN);
  return faces;
}

/** The pieces of one list, which zones share if they are given the same list. */
export class PieceSet {
  /** Each face once, in the list's order, which is the order of a hand. */
  readonly faces: readonly Face[];
  /** The kinds of `owned` pieces. Such a set has no faces. */
  readonly kinds: readonly string[];
  /** Its place in a view's `inPlay`, once a secret zone holds it. */
  countedAt: number = -1;
  readonly #ranks: Map<unknown, number>;

  constructor(list: readonly unknown[]) {
    const distinct = [...new Set(list)];
    this.faces = distinct.filter((piece) => typeof piece !== 'object') as Face[];
    this.kinds = [...new Set(distinct.flatMap((piece) => (piece as Partial<Owned> | null)?.kind ?? []))];
    this.#ranks = new Map(this.faces.map((face, rank) => [face, rank]));
  }

  has(piece: unknown, seats: number): boolean {
    if (typeof piece !== 'object' || piece === null) return this.#ranks.has(piece);
    const { kind, seat } = piece as Owned;
    return this.kinds.includes(kind) && Number.isInteger(seat) && seat >= 0 && seat < seats;
  }

  /** An unknown piece comes after all others. */
  rankOf(face: Face): number {
    return this.#ranks.get(face) ?? this.faces.length;
  }

  /** A sorted copy of `hand`, which is sorted already, with `added` in it. */
  merge(hand: readonly Face[], added: readonly Face[]): Face[] {
    const merged = hand.slice();
    for (const face of added) {
      const rank = this.rankOf(face);
      let index = merged.length;
      for (; index > 0 && this.rankOf(merged[index - 1]!) > rank; index--) merged[index] = merged[index - 1]!;
      merged[index] = face;
    }
    return merged;
  }
}
