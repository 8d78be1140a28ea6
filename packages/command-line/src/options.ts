import { InvalidArgumentError } from 'commander';

/**
 * A commander parser for a whole number from `least` to `most`.
 * @example
 * command.option('--games <n>', 'games to play', wholeNumber(1, 100_000), 100);
 */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^[+-]?\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
