/** A 95% confidence interval. */
export type Interval = readonly [low: number, high: number];

const Z = 1.96;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Wilson's interval for a share, which stays sound near 0 and 1. */
export function shareInterval(hits: number, trials: number): Interval {
  const centre = (hits + (Z * Z) / 2) / (trials + Z * Z);
  const margin = (Z * Math.sqrt((hits * (trials - hits)) / trials + (Z * Z) / 4)) / (trials + Z * Z);
  return [Math.max(0, centre - margin), Math.min(1, centre + margin)];
}

/** The interval for `sum(tops) / sum(bottoms)`, by the delta method. One sample gives none. */
export function ratioInterval(tops: readonly number[], bottoms: readonly number[]): Interval | null {
  const samples = tops.length;
  if (samples < 2) return null;
  const ratio = sum(tops) / sum(bottoms);
  const squares = sum(tops.map((top, index) => (top - ratio * bottoms[index]!) ** 2));
  const margin = (Z * Math.sqrt((squares * samples) / (samples - 1))) / sum(bottoms);
  return [ratio - margin, ratio + margin];
}
