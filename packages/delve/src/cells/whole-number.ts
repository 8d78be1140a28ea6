import { InputError, isSeed, phrase, type Phrase } from '@turnsmith/core';

/** Returns `value` if it is a whole number in the range, and throws an `InputError` about `subject` if not. */
export function wholeNumber(subject: Phrase, value: unknown, least: number, most: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new InputError(
    'bad-option',
    phrase('{subject} must be a whole number from {least} to {most}.', { subject, least, most }),
  );
}

export function checkSeed(seed: unknown): number {
  if (isSeed(seed)) return seed;
  throw new InputError('bad-option', 'The seed must be a whole number.');
}
