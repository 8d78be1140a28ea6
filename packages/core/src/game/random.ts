import { bytesToHex, hexToBytes } from '@noble/hashes/utils';
import { hashOf, isStrongText, keystream } from './keystream.js';

/** A seeded source of chance. */
export interface Random {
  /** A number from 0 up to, but not including, 1. */
  next(): number;
  /** A whole number from 0 up to, but not including, `bound`. */
  int(bound: number): number;
  /** One of `items`. Throws if there are none. */
  pick<Item>(items: readonly Item[]): Item;
  /** A shuffled copy of `items`. */
  shuffle<Item>(items: readonly Item[]): Item[];
  /**
   * The seed that carries on from here. Keep it in a game's state between moves, and out of every view. After a wide
   * seed it is text, in spite of its type: store it, pass it on or add to it, and do no other arithmetic.
   */
  readonly seed: number;
}

const TWO_TO_32 = 2 ** 32;
/** The cipher's key and how many words have been drawn. The bracket keeps `seed + 1` from reading as a later word. */
const WIDE_SEED = /^wide\(([\da-f]{64})@(\d{1,10})\)$/;

/**
 * Whether `createRandom` takes it: a whole number, or a wide seed such as a server deals. For `parseSetup`.
 * @example
 * if (!isSeed(seed)) throw new InputError('bad-setup', 'The seed must be a whole number.');
 */
export function isSeed(value: unknown): value is number {
  return Number.isSafeInteger(value) || isStrongText(value);
}

function createWideRandom(seed: string): Random {
  const [, hex, drawnBefore = '0'] = WIDE_SEED.exec(seed) ?? [];
  const secret = hex ? hexToBytes(hex) : hashOf(seed);
  const drawAt = keystream(secret, 'wideDraws');
  let drawn = Number(drawnBefore);
  // Games are typed with `seed: number`, and only hand it back.
  const seedHere = (): number => `wide(${bytesToHex(secret)}@${drawn})` as unknown as number;
  return randomFrom(() => drawAt(drawn++), seedHere);
}

/**
 * Makes a source of chance whose sequence for a seed never changes, so that old records replay.
 * The seed is a whole number, which holds 32 bits, or a wide seed: text of at least 128 bits (32 hex digits, or 22
 * other characters), whose draws come from ChaCha20 and cannot be foretold.
 * @example
 * const random = createRandom(state.seed);
 * const roll = random.int(6) + 1;
 * return { state: { ...state, roll, seed: random.seed }, revealed: true };
 */
export function createRandom(seed: number | string): Random {
  if (isStrongText(seed)) return createWideRandom(seed);
  if (!Number.isInteger(seed))
    throw new RangeError(`A seed must be a whole number, or text of at least 128 bits, not ${String(seed)}.`);
  // A Weyl sequence through an integer hash: its whole state is one JSON-safe number.
  let position = (seed + Math.imul(Math.trunc(seed / TWO_TO_32), 0x85ebca6b)) >>> 0;

  const nextWord = (): number => {
    position = (position + 0x9e3779b9) >>> 0;
    let bits = Math.imul(position ^ (position >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return (bits ^ (bits >>> 15)) >>> 0;
  };
  return randomFrom(nextWord, () => position);
}

/** All the ways to draw, on a stream of 32-bit words. */
export function randomFrom(nextWord: () => number, seedHere: () => number): Random {
  const next = (): number => nextWord() / TWO_TO_32;
  const int = (bound: number): number => Math.floor(next() * bound);

  return {
    next,
    int,
    pick(items) {
      if (items.length === 0) throw new RangeError('There is nothing to pick from.');
      return items[int(items.length)]!;
    },
    shuffle(items) {
      const copy = [...items];
      for (let last = copy.length - 1; last > 0; last--) {
        const other = int(last + 1);
        [copy[last], copy[other]] = [copy[other]!, copy[last]!];
      }
      return copy;
    },
    get seed() {
      return seedHere();
    },
  };
}
