import { bytesToHex, hexToBytes } from '@noble/hashes/utils';
import { hashOf, isStrongText, keystream } from './keystream.js';
import { randomFrom, type Random } from './random.js';

/** A source of chance that cannot be worked out from what it has drawn. */
export interface SecureRandom extends Random {
  /** The key that carries on from here. Keep it in a game's state between moves, and out of every view. */
  readonly key: string;
  /** An ordinary seed for `createRandom`. It tells nothing of the draws, and is as easy to guess as any seed. */
  readonly seed: number;
}

/** The cipher's key, and after it how many words have been drawn. */
const POSITION = /^([\da-f]{64})(?:@(\d{1,10}))?$/i;

/**
 * Makes a source of chance on the ChaCha20 cipher, for deals that must stay secret. Its sequence for a key never
 * changes. A key of 64 hex digits is the cipher's own; any other is hashed with SHA-256.
 * @example
 * const random = createSecureRandom(state.key);
 * return { state: { ...state, deck: random.shuffle(state.discards), key: random.key }, revealed: true };
 */
export function createSecureRandom(key: string): SecureRandom {
  if (!isStrongText(key))
    throw new RangeError('A key is text of at least 128 bits: 32 hex digits, or 22 other characters.');
  const [, hex, drawnBefore = '0'] = POSITION.exec(key) ?? [];
  const secret = hex ? hexToBytes(hex) : hashOf(key);
  const drawAt = keystream(secret, 'draws');
  const seedAt = keystream(secret, 'seeds');
  let drawn = Number(drawnBefore);
  const random = randomFrom(
    () => drawAt(drawn++),
    () => seedAt(drawn),
  );
  return Object.defineProperty(random, 'key', {
    enumerable: true,
    get: () => `${bytesToHex(secret)}@${drawn}`,
  }) as SecureRandom;
}
