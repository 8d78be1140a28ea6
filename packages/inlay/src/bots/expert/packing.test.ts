import { createRandom } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { ROWS } from './features.js';
import { MODEL } from './model.js';
import { UNITS } from './network.js';
import { pack, unpack } from './packing.js';

test.each([0.05, 1, 20])('weights of up to %d come back within a fortieth of that', (size) => {
  const random = createRandom(1);
  const weights = Float32Array.from({ length: 3 * UNITS }, () => size * (2 * random.next() - 1));
  const errors = unpack(pack(weights).join('')).map((weight, at) => Math.abs(weight - weights[at]!));
  expect(errors).toHaveLength(weights.length);
  expect(Math.max(...errors)).toBeLessThan(size / 40);
});

test('the model has a row for each feature', () => {
  expect(unpack(MODEL)).toHaveLength(ROWS * UNITS);
});
