import { createCipheriv, createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { createRandom, isSeed, type Random } from '../index.js';

test('the sequence of a seed is fixed, because records depend on it', () => {
  const random = createRandom(1);
  expect([random.int(1000), random.int(1000), random.shuffle([1, 2, 3, 4, 5]), random.seed])
    .toMatchInlineSnapshot(`
    [
      367,
      81,
      [
        4,
        2,
        1,
        3,
        5,
      ],
      3041712727,
    ]
  `);
});

test('its seed carries on where it stopped', () => {
  const random = createRandom(-7);
  random.next();
  expect(createRandom(random.seed).next()).toBe(random.next());
});

test('neighbouring seeds shuffle into every order about equally often', () => {
  const counts = new Map<string, number>();
  for (let seed = 0; seed < 6000; seed++) {
    const order = createRandom(seed).shuffle(['a', 'b', 'c']).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect([...counts.values()].map((count) => Math.abs(count - 1000) < 100)).toEqual(Array(6).fill(true));
});

test.each([0.3, Number.NaN, undefined, 'abc'])(
  'refuses the seed %s, which would deal the same game as 0',
  (seed) => {
    expect(() => createRandom(seed as number)).toThrow('whole number');
  },
);

describe('a wide seed', () => {
  const WIDE = '0123456789abcdef'.repeat(2);
  const wordsOf = (random: Random, count: number) => Array.from({ length: count }, () => random.int(2 ** 32));

  test('draws from ChaCha20, keyed with the hash of its text', () => {
    const nonce = Buffer.alloc(16).fill(2, 15);
    const cipher = createCipheriv('chacha20', createHash('sha256').update(WIDE, 'utf16le').digest(), nonce);
    const bytes = cipher.update(Buffer.alloc(160));
    const words = Array.from({ length: 40 }, (_, index) => bytes.readUInt32LE(index * 4));
    expect(wordsOf(createRandom(WIDE), 40)).toEqual(words);
  });

  test.each([0, 5, 16, 37])('is carried on by `seed` after %i draws', (draws) => {
    const random = createRandom(WIDE);
    wordsOf(random, draws);
    const later = createRandom(JSON.parse(JSON.stringify(random.seed)));
    expect(wordsOf(later, 20)).toEqual(wordsOf(random, 20));
    expect(later.seed).toMatch(/[\da-f]{64}/);
  });

  test('gives streams that share nothing when a number is added to it', () => {
    const { seed } = createRandom(WIDE);
    const words = [seed, seed + 0, seed + 1, seed + 10, 1 + seed].flatMap((each) =>
      wordsOf(createRandom(each), 50),
    );
    expect(new Set(words).size).toBe(250);
  });

  test('is a seed, as a whole number is, and short text is not', () => {
    expect([WIDE, createRandom(WIDE).seed, 7, -1].every(isSeed)).toBe(true);
    expect(['7', WIDE.slice(1), 0.5, NaN, null, [WIDE]].some(isSeed)).toBe(false);
    expect(() => createRandom(WIDE.slice(1))).toThrow('128 bits');
  });
});
