import { expect, test } from 'vitest';
import { createRandom } from '../index.js';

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
