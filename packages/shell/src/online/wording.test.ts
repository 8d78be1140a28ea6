import { expect, test } from 'vitest';
import { timeLeft } from './wording.js';

test.each([
  [-500, '0:00'],
  [1, '0:01'],
  [59_001, '1:00'],
  [247_000, '4:07'],
  [3_599_500, '1h 0m'],
  [4_800_000, '1h 20m'],
  [183_600_000, '2d 3h'],
])('%i ms are shown as %s', (ms, text) => expect(timeLeft(ms)).toBe(text));
