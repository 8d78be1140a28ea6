import { ROWS } from '../src/bots/expert/features.js';
import { UNITS, type Inputs, type Term } from '../src/bots/expert/network.js';
import { sideTermsOf } from '../src/bots/expert/side-reader.js';

/** A position's features, and what the network should say of it. */
export interface Sample {
  readonly gate: readonly number[];
  readonly features: readonly number[];
  /** The first `shared` features are the rivals', and count for `share` each. */
  readonly shared: number;
  readonly share: number;
  target: number;
}

const MOMENTUM = 0.9;
const MEMORY = 0.995;
const DECAY = 0.02;
/** An error counts for no more than this many points. */
const MAX_ERROR = 4;

export function sampleOf(inputs: Inputs, target: number): Sample {
  const [whole, parts]: [number[], number[]] = [[], []];
  let share = 1;
  function collect(term: Term, list: number[]): void {
    if (term.share !== 1) [share, list] = [term.share, parts];
    list.push(...term.features);
    for (const inner of term.terms) collect(inner, list);
  }
  for (const term of [inputs.table, ...sideTermsOf(inputs)]) collect(term, whole);
  return { gate: inputs.gate.features, features: parts.concat(whole), shared: parts.length, share, target };
}

/** Fits the network's weights to samples, by Adam. */
export class Learner {
  readonly weights: Float32Array;
  readonly #slope = new Float32Array(ROWS * UNITS);
  readonly #mean = new Float32Array(ROWS * UNITS);
  readonly #square = new Float32Array(ROWS * UNITS).fill(1);
  readonly #hidden = new Float64Array(UNITS);
  readonly #gate = new Float64Array(UNITS);
  readonly #active = new Int32Array(UNITS);

  constructor(weights: Float32Array) {
    this.weights = weights;
  }

  /** Notes which way a sample pulls the weights, and gives its error. */
  study({ gate: gates, features, shared, share, target }: Sample): number {
    const [weights, slope, active] = [this.weights, this.#slope, this.#active];
    const hidden = this.#hidden.fill(0);
    const gate = this.#gate.fill(0);
    for (let at = 0; at < features.length; at++) {
      const row = features[at]! * UNITS;
      const size = at < shared ? share : 1;
      for (let unit = 0; unit < UNITS; unit++) hidden[unit]! += size * weights[row + unit]!;
    }
    for (const feature of gates) {
      for (let unit = 0; unit < UNITS; unit++) gate[unit]! += weights[feature * UNITS + unit]!;
    }
    let error = -target;
    let count = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      if (hidden[unit]! <= 0) continue;
      error += hidden[unit]! * gate[unit]!;
      active[count++] = unit;
    }
    const pull = Math.max(-MAX_ERROR, Math.min(MAX_ERROR, error));
    for (const feature of gates) {
      for (let n = 0; n < count; n++) slope[feature * UNITS + active[n]!]! += pull * hidden[active[n]!]!;
    }
    for (let at = 0; at < features.length; at++) {
      const row = features[at]! * UNITS;
      const size = pull * (at < shared ? share : 1);
      for (let n = 0; n < count; n++) slope[row + active[n]!]! += size * gate[active[n]!]!;
    }
    return error;
  }

  /** Moves the weights as the samples since the last step ask. */
  step(rate: number): void {
    const [weights, slope, mean, square] = [this.weights, this.#slope, this.#mean, this.#square];
    for (let at = 0; at < weights.length; at++) {
      // The tiny term keeps the averages of unused rows from becoming subnormal numbers, which are slow.
      const pull = slope[at]! + 1e-12;
      const m = (mean[at] = MOMENTUM * mean[at]! + (1 - MOMENTUM) * pull);
      const s = (square[at] = MEMORY * square[at]! + (1 - MEMORY) * pull * pull);
      weights[at]! -= rate * (m / Math.sqrt(s + 0.01) + DECAY * weights[at]!);
    }
    slope.fill(0);
  }
}
