import { expect, test } from 'vitest';
import { ratioInterval, shareInterval } from './statistics.js';

const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 3));

test("a share has Wilson's interval", () => {
  expect(shareInterval(50, 100)).toEqual(near(0.4038, 0.5962));
  expect(shareInterval(0, 10)).toEqual(near(0, 0.2775));
});

test('with equal rounds, the interval of a ratio is that of a mean', () => {
  expect(ratioInterval([10, 20, 30], [10, 10, 10])).toEqual(
    near(2 - 1.96 / Math.sqrt(3), 2 + 1.96 / Math.sqrt(3)),
  );
  expect(ratioInterval([10], [10])).toBeNull();
});
