import { createCipheriv, createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { createSecureRandom, type Random } from '../index.js';

function bytesOf(random: Random, words: number) {
  const bytes = Buffer.alloc(words * 4);
  for (let word = 0; word < words; word++) bytes.writeUInt32LE(random.next() * 2 ** 32, word * 4);
  return bytes.toString('hex');
}

test('draws the keystream of RFC 8439, appendix A.1, vectors 1 and 2', () => {
  expect(bytesOf(createSecureRandom('0'.repeat(64)), 32)).toBe(
    '76b8e0ada0f13d90405d6ae55386bd28bdd219b8a08ded1aa836efcc8b770dc7' +
      'da41597c5157488d7724e03fb8d84a376a43b8f41518a11cc387b669b2ee6586' +
      '9f07e7be5551387a98ba977c732d080dcb0f29a048e3656912c6533e32ee7aed' +
      '29b721769ce64e43d57133b074d839d531ed1f28510afb45ace10a1f4b794d6f',
  );
});

test('hashes any other text into its key, as OpenSSL would', () => {
  const text = 'a long and secret phrase, with é and 🎲';
  const cipher = createCipheriv(
    'chacha20',
    createHash('sha256').update(text, 'utf16le').digest(),
    Buffer.alloc(16),
  );
  expect(bytesOf(createSecureRandom(text), 50)).toBe(cipher.update(Buffer.alloc(200)).toString('hex'));
});

test.each([0, 5, 16, 37])('carries on from its key after %i draws', (draws) => {
  const random = createSecureRandom('0123456789abcdef'.repeat(2));
  bytesOf(random, draws);
  const later = createSecureRandom(JSON.parse(JSON.stringify(random.key)));
  expect([later.seed, later.shuffle([1, 2, 3, 4, 5])]).toEqual([
    random.seed,
    random.shuffle([1, 2, 3, 4, 5]),
  ]);
});

test.each(['', 'short', 'f'.repeat(31), 12345])('refuses the key %j', (key) => {
  expect(() => createSecureRandom(key as string)).toThrow('at least 128 bits');
});
