import { chacha20 } from '@noble/ciphers/chacha';
import { sha256 } from '@noble/hashes/sha2';

const WORDS_IN_BLOCK = 16;
/** The cipher's nonce keeps its uses apart. */
const STREAMS = { draws: 0, seeds: 1, wideDraws: 2 };

/** Whether it is text that is long enough to hold 128 bits. */
export function isStrongText(text: unknown): text is string {
  return typeof text === 'string' && text.length >= (/^[\da-f]*$/i.test(text) ? 32 : 22);
}

export function hashOf(text: string): Uint8Array {
  // Not through TextEncoder, which some test environments lack.
  const units = new DataView(new ArrayBuffer(text.length * 2));
  for (let index = 0; index < text.length; index++) units.setUint16(index * 2, text.charCodeAt(index), true);
  return sha256(new Uint8Array(units.buffer));
}

/** Reads the keystream's words by their index, making one block at a time. */
export function keystream(secret: Uint8Array, stream: keyof typeof STREAMS): (index: number) => number {
  const nonce = new Uint8Array(12).fill(STREAMS[stream], 11);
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
