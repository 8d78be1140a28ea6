import type { Random } from '@turnsmith/core';

const JUNK: readonly unknown[] = [
  undefined,
  null,
  true,
  -1,
  0.5,
  1e9,
  Number.NaN,
  '',
  '__proto__',
  'constructor',
  [],
  [null],
  {},
];

/** The value with one of its parts, at any depth, replaced by junk. */
function damage(value: unknown, random: Random): unknown {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (keys.length === 0 || random.int(4) === 0) return random.pick(JUNK);
  const key = random.pick(keys);
  const copy = Array.isArray(value) ? [...value] : { ...(value as object) };
  return Object.assign(copy, { [key]: damage((value as Record<string, unknown>)[key], random) });
}

/** Values that `verify` must survive: plain junk at the first move, and always near misses of a legal one. */
export function malformedMoves(legal: unknown, random: Random, isFirstMove: boolean): unknown[] {
  return [...(isFirstMove ? JUNK : []), ...Array.from({ length: 4 }, () => damage(legal, random))];
}
