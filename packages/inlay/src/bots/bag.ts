import { firstCell } from '../board/mask.js';
import { PIECES, type PieceCounts } from '../board/pieces.js';
import { mix, type Counts, type Kind } from './recipes.js';

const BITS_PER_KIND = 3;

/** Three bits a kind: at least one, two, three. `need & ~have` then has a bit for each piece lacking. */
export function tallyOf(counts: Counts): number {
  let tally = 0;
  for (let kind = 0; kind < counts.length; kind++) {
    tally |= ((1 << Math.min(counts[kind]!, BITS_PER_KIND)) - 1) << (kind * BITS_PER_KIND);
  }
  return tally;
}

/** The price of each of the 512 values of each third of a tally, so that a whole one is priced in three reads. */
export function priceList(priceByKind: readonly number[]): Float64Array {
  const list = new Float64Array(3 * 512);
  for (let third = 0; third < 3; third++) {
    for (let bits = 1; bits < 512; bits++) {
      const kind = Math.floor((9 * third + firstCell(bits)) / BITS_PER_KIND);
      list[512 * third + bits] = list[512 * third + (bits & (bits - 1))]! + priceByKind[kind]!;
    }
  }
  return list;
}

export function priceOf(tally: number, list: Float64Array): number {
  return list[tally & 511]! + list[512 + ((tally >> 9) & 511)]! + list[1024 + (tally >> 18)]!;
}

export function countsFrom(pieces: PieceCounts): number[] {
  return PIECES.map((piece) => pieces[piece]);
}

/** A collection of pieces. Equal ones of a family are one object, so adding a piece is following a link. */
export class Bag {
  readonly counts: Counts;
  readonly tally: number;
  readonly hash: number;
  readonly #family: Map<number, Bag>;
  readonly #links: (Bag | undefined)[] = [];

  constructor(counts: Counts, family: Map<number, Bag> = new Map()) {
    this.counts = counts;
    this.tally = tallyOf(counts);
    this.hash = counts.reduce(mix, 1);
    this.#family = family.set(this.hash, this);
  }

  plus(kind: Kind): Bag {
    return (this.#links[2 * kind] ??= this.#changed(kind, 1));
  }

  minus(kind: Kind): Bag {
    return (this.#links[2 * kind + 1] ??= this.#changed(kind, -1));
  }

  #changed(kind: Kind, change: number): Bag {
    const counts = this.counts.slice();
    counts[kind]! += change;
    const known = this.#family.get(counts.reduce(mix, 1));
    return known?.counts.every((count, other) => count === counts[other])
      ? known
      : new Bag(counts, this.#family);
  }
}

/** The bit of a tally that says "more than `count` of this kind". */
export function bitOf(kind: Kind, count: number): number {
  return count < BITS_PER_KIND ? 1 << (kind * BITS_PER_KIND + count) : 0;
}
