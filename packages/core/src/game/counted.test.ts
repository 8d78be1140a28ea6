import { expect, test } from 'vitest';
import { counted } from '../index.js';

test('only one, or minus one, takes the singular', () => {
  const points = [-2, -1, 0, 1, 1.5].map((count) => counted(count, 'point'));
  expect(points).toEqual(['-2 points', '-1 point', '0 points', '1 point', '1.5 points']);
  expect([1, 2].map((count) => counted(count, 'life', 'lives'))).toEqual(['1 life', '2 lives']);
});
