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

/** Student's t at 95%, for 1 to 4 degrees of freedom. */
const FIRST_TS = [12.706, 4.303, 3.182, 2.776];

/** As `ratioInterval`, but widened by Student's t, as a playtest may have only a handful of games. */
export function cautiousInterval(tops: readonly number[], bottoms: readonly number[]): Interval | null {
  const interval = ratioInterval(tops, bottoms);
  if (!interval) return null;
  const freedom = tops.length - 1;
  const t = FIRST_TS[freedom - 1] ?? Z + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3;
  const wider = ((interval[1] - interval[0]) / 2) * (t / Z - 1);
  return [interval[0] - wider, interval[1] + wider];
}

/** A mean, and its interval if there are two values or more. */
export interface Estimate {
  readonly mean: number;
  readonly interval: Interval | null;
}

export function estimateOf(values: readonly number[]): Estimate {
  const ones = values.map(() => 1);
  return { mean: sum(values) / Math.max(1, values.length), interval: cautiousInterval(values, ones) };
}

/** The chance that a normal variable lies beyond ±z, by Abramowitz and Stegun's formula 26.2.17. */
export function normalTails(z: number): number {
  const t = 1 / (1 + 0.2316419 * Math.abs(z));
  const terms = [0.31938153, -0.356563782, 1.781477937, -1.821255978, 1.330274429];
  const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
  return Math.min(1, 2 * density * sum(terms.map((term, power) => term * t ** (power + 1))));
}

/** A difference from what luck would give, and its variance if luck were all. */
export interface Deviation {
  readonly by: number;
  readonly variance: number;
}

/** A difference between two games that luck would as often turn round. */
export function pairedDeviation(by: number): Deviation {
  return { by, variance: by ** 2 };
}

/**
 * Whether deviations lean one way by more than luck explains. Where `tests` such questions are asked together,
 * about one run in twenty has a false alarm in any of them.
 */
export function isSignificant(deviations: readonly Deviation[], tests: number): boolean {
  const variance = sum(deviations.map((deviation) => deviation.variance));
  const total = sum(deviations.map(({ by }) => by));
  return variance > 1e-12 && normalTails(total / Math.sqrt(variance)) < 0.05 / tests;
}
