import { chacha20 } from '@noble/ciphers/chacha';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils';
import { randomFrom, type Random } from './random.js';

/** A source of chance that cannot be worked out from what it has drawn. */
export interface SecureRandom extends Random {
  /** The key that carries on from here. Keep it in a game's state between moves, and out of every view. */
  readonly key: string;
  /** An ordinary seed for `createRandom`. It tells nothing of the draws, and is as easy to guess as any seed. */
  readonly seed: number;
}

const WORDS_IN_BLOCK = 16;
/** The cipher's key, and after it how many words have been drawn. */
const POSITION = /^([\da-f]{64})(?:@(\d{1,10}))?$/i;
/** The cipher's nonce keeps its two uses apart. */
const STREAMS = { draws: 0, seeds: 1 };

function checkStrength(key: string): void {
  if (typeof key === 'string' && key.length >= (/^[\da-f]*$/i.test(key) ? 32 : 22)) return;
  throw new RangeError('A key is text of at least 128 bits: 32 hex digits, or 22 other characters.');
}

function hashOf(text: string): Uint8Array {
  // Not through TextEncoder, which some test environments lack.
  const units = new DataView(new ArrayBuffer(text.length * 2));
  for (let index = 0; index < text.length; index++) units.setUint16(index * 2, text.charCodeAt(index), true);
  return sha256(new Uint8Array(units.buffer));
}

/** Reads the keystream's words by their index, making one block at a time. */
function keystream(secret: Uint8Array, stream: number): (index: number) => number {
  const nonce = new Uint8Array(12).fill(stream, 11);
  const bytes = new Uint8Array(WORDS_IN_BLOCK * 4);
  const words = new DataView(bytes.buffer);
  let loaded = -1;
  return (index) => {
    const block = Math.floor(index / WORDS_IN_BLOCK);
    if (block !== loaded) chacha20(secret, nonce, bytes.fill(0), bytes, block);
    loaded = block;
    return words.getUint32((index % WORDS_IN_BLOCK) * 4, true);
  };
}

/**
 * Makes a source of chance on the ChaCha20 cipher, for deals that must stay secret. Its sequence for a key never
 * changes. A key of 64 hex digits is the cipher's own; any other is hashed with SHA-256.
 * @example
 * const random = createSecureRandom(state.key);
 * return { state: { ...state, deck: random.shuffle(state.discards), key: random.key }, revealed: true };
 */
export function createSecureRandom(key: string): SecureRandom {
  checkStrength(key);
  const [, hex, drawnBefore = '0'] = POSITION.exec(key) ?? [];
  const secret = hex ? hexToBytes(hex) : hashOf(key);
  const drawAt = keystream(secret, STREAMS.draws);
  const seedAt = keystream(secret, STREAMS.seeds);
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
