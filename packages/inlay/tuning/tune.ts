// Tunes the bots' weights by self-play (SPSA), and prints them for src/bots/weights.ts.
// Usage: npx tsx packages/inlay/tuning/tune.ts [--steps N] [--seed N] [--turns N] [--width N] [DECK_FILE...]
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createRandom } from '@turnsmith/core';
import { decide } from '../src/bots/decide.js';
import type { RecipeBook } from '../src/bots/recipes.js';
import { WEIGHTS, type Weights } from '../src/bots/weights.js';
import { BUILT_IN_DECK, inlay, readDeck, type InlaySetup } from '../src/index.js';

/** Each weight is nudged by this share of its starting size. */
const NUDGE = 0.2;
/** How far a point of margin moves the weights, in nudges, at the first step. It falls to a quarter. */
const RATE = 0.002;
const LEAST_SIZE = 0.2;
const MAX_MARGIN = 15;
const REPORTS = 10;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    steps: { type: 'string', default: '4000' },
    seed: { type: 'string', default: '1' },
    turns: { type: 'string', default: '2' },
    width: { type: 'string', default: '8' },
  },
});
const steps = Number(values.steps);
const effort = { turns: Number(values.turns), width: Number(values.width), noise: 0 };
const decks = [BUILT_IN_DECK, ...positionals.map((file) => readDeck(readFileSync(file)))];
const random = createRandom(Number(values.seed));
const names = Object.keys(WEIGHTS) as (keyof Weights)[];
const book: RecipeBook = new Map();

/** The points by which a seat with the even seats' weights beats one with the odd seats', on average. */
function margin(setup: InlaySetup, sides: readonly Weights[]): number {
  let state = inlay.setup(setup);
  for (let request = inlay.request(state); request; request = inlay.request(state)) {
    const profile = { ...effort, weights: sides[request.seat % 2]! };
    state = inlay.apply(state, decide(inlay.view(state, request.seat), profile, 0, book)).state;
  }
  const lead = inlay.outcome(state).scores.reduce((sum, score, seat) => sum + (seat % 2 ? -score : score), 0);
  return Math.max(-MAX_MARGIN, Math.min(MAX_MARGIN, lead / (setup.players / 2)));
}

function shifted(weights: Weights, direction: readonly number[], nudges: number): Weights {
  const result = { ...weights };
  names.forEach((name, index) => {
    result[name] += nudges * direction[index]! * NUDGE * Math.max(LEAST_SIZE, Math.abs(WEIGHTS[name]));
  });
  return result;
}

let weights = WEIGHTS;
for (let step = 1; step <= steps; step++) {
  const setup = {
    players: random.int(8) === 0 ? 4 : 2,
    piecesPerShape: random.int(8) === 0 ? 6 : 15,
    deck: random.pick(decks),
    seed: random.int(2 ** 32),
  };
  const direction = names.map(() => random.pick([-1, 1]));
  const [up, down] = [shifted(weights, direction, 1), shifted(weights, direction, -1)];
  const gain = margin(setup, [up, down]) - margin(setup, [down, up]);
  weights = shifted(weights, direction, gain * RATE * (1 - (0.75 * step) / steps));
  if (step % Math.ceil(steps / REPORTS) === 0 || step === steps) {
    console.log(
      `${step}: { ${names.map((name) => `${name}: ${Number(weights[name].toPrecision(3))}`).join(', ')} }`,
    );
  }
}
