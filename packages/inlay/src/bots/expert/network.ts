/** How many hidden units the network has. Each feature is a row of that many weights. */
export const UNITS = 48;

/** Some features and their rows added up. Positions share most of theirs, so each sum is made once. */
export interface Term {
  readonly features: readonly number[];
  readonly terms: readonly Term[];
  /** What the features and the terms are multiplied by. */
  readonly share: number;
  readonly sum: readonly number[];
}

/** All that the network reads of one position. */
export interface Inputs {
  /** Weighs the hidden units, so that the stage of the game decides what matters. */
  gate: Term;
  table: Term;
  owned: Term;
  prospects: Term;
  spare: Term;
  load: Term;
  /** One for each place in the hand. */
  readonly jobs: [Term, Term, Term, Term];
}

/** Starts out as fractions, so that the engine stores every copy as plain doubles. */
const ZEROS: readonly number[] = Array.from(new Float64Array(UNITS).fill(0.5)).fill(0);
export const NOTHING: Term = { features: [], terms: [], share: 1, sum: ZEROS };

export function termOf(
  weights: Float32Array,
  features: readonly number[],
  terms: readonly Term[] = [],
  share: number = 1,
): Term {
  const sum = ZEROS.slice();
  for (const feature of features) {
    const row = feature * UNITS;
    for (let unit = 0; unit < UNITS; unit++) sum[unit]! += share * weights[row + unit]!;
  }
  for (const { sum: part } of terms) {
    for (let unit = 0; unit < UNITS; unit++) sum[unit]! += share * part[unit]!;
  }
  return { features, terms, share, sum };
}

/** One layer of rectified units, weighed by the gate. Spelled out, as the search spends most of its time here. */
export function outputOf({ gate, table, owned, prospects, spare, load, jobs }: Inputs): number {
  const a = table.sum;
  const b = owned.sum;
  const c = prospects.sum;
  const d = spare.sum;
  const e = load.sum;
  const f = jobs[0].sum;
  const g = jobs[1].sum;
  const h = jobs[2].sum;
  const i = jobs[3].sum;
  const weights = gate.sum;
  let twice = 0;
  for (let unit = 0; unit < UNITS; unit++) {
    const input =
      a[unit]! + b[unit]! + (c[unit]! + d[unit]!) + (e[unit]! + f[unit]!) + (g[unit]! + h[unit]! + i[unit]!);
    twice += (input + Math.abs(input)) * weights[unit]!;
  }
  return twice / 2;
}
