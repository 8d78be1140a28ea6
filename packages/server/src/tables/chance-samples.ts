// A game's code cannot be read, so what it does with chance is found out by running it on several seeds.
import { createRandom } from '@turnsmith/core';
import { SEED_NAME } from './dealer.js';

/** Runs some part of a game on the secrets with this index. */
export type Sampler = (index: number) => unknown;
type Leaves = Map<string, unknown>;

const BASELINE_SAMPLES = 12;
/** A value is left to chance if it is the same in no more of the baseline's samples than this. */
const MOST_ALIKE = 8;
/** So many that a value which chance decides is, by chance, the same in all less than once in 100,000. */
const CONFIRMING_SAMPLES = 200;
/** A number that is named like a seed and stays below this is more likely a count. */
const LEAST_SEED = 2 ** 16;

export function sampleNumber(index: number): number {
  return createRandom(index).int(2 ** 31);
}

export function isWideSeed(value: unknown): boolean {
  return typeof value === 'string' && /wide\([\da-f]{64}@\d+\)/.test(value);
}

/** Each number, text and switch within, by its path. */
export function leavesOf(value: unknown, path: string = '', leaves: Leaves = new Map()): Leaves {
  if (typeof value !== 'object' || value === null) return leaves.set(path, value);
  for (const [name, member] of Object.entries(value))
    leavesOf(member, path ? `${path}.${name}` : name, leaves);
  return leaves;
}

/** Whether samples differ in more than the wide seed that they keep. */
export function varies(sample: Sampler): boolean {
  const textOf = (index: number): string =>
    JSON.stringify(sample(index), (_name, value: unknown) => (isWideSeed(value) ? null : value));
  const first = textOf(0);
  return [1, 2, 3, 4, 5].some((index) => textOf(index) !== first);
}

function baselineOf(sample: Sampler): Leaves[] {
  try {
    return Array.from({ length: BASELINE_SAMPLES }, (_, index) => leavesOf(sample(index)));
  } catch {
    return [];
  }
}

function isLeftToChance(path: string, samples: readonly Leaves[]): boolean {
  const values = samples.map((leaves) => leaves.get(path));
  return (
    values.length > 0 &&
    values.every((value) => values.filter((other) => Object.is(other, value)).length <= MOST_ALIKE)
  );
}

/** The path of a value that chance decides in `baseline`, and that is always the same in `actual`. */
export function findLostChance(baseline: Sampler, actual: Sampler): string | undefined {
  const samples = baselineOf(baseline);
  let fixed = [...leavesOf(actual(0))].filter(([path]) => isLeftToChance(path, samples));
  for (let index = 1; index < CONFIRMING_SAMPLES && fixed.length > 0; index++) {
    const leaves = leavesOf(actual(index));
    fixed = fixed.filter(([path, value]) => Object.is(leaves.get(path), value));
  }
  return fixed[0]?.[0];
}

/** The path of a seed that was drawn as a number, and so has too few bits whatever it was drawn from. */
export function findNumericSeed(sample: Sampler): string | undefined {
  const [one, other] = [leavesOf(sample(0)), leavesOf(sample(1))];
  const isSeedLike = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) >= LEAST_SEED;
  return [...one].find(
    ([path, value]) => isSeedLike(value) && other.get(path) !== value && SEED_NAME.test(path),
  )?.[0];
}
