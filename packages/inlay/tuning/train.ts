// Trains the expert's network by self-play, and writes it as a module like src/bots/expert/model.ts.
// Usage: npx tsx packages/inlay/tuning/train.ts --out FILE [--games N] [--seed N] [--rate R] [--resume] [DECK_FILE...]
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createRandom } from '@turnsmith/core';
import { ROWS } from '../src/bots/expert/features.js';
import { MODEL } from '../src/bots/expert/model.js';
import { UNITS } from '../src/bots/expert/network.js';
import { unpack } from '../src/bots/expert/packing.js';
import { SearchContext } from '../src/bots/expert/search-context.js';
import type { RecipeBook } from '../src/bots/recipes.js';
import { BUILT_IN_DECK, inlay, readDeck, SOLO_LEVELS, type InlaySetup } from '../src/index.js';
import { Learner, type Sample } from './learner.js';
import { writeModel } from './model-file.js';
import { selfPlay } from './self-play.js';

const PLAYER_COUNTS = [1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 4, 4, 4, 5];
/** Games between one change of the weights and the next. */
const GAMES_A_ROUND = 16;
/** How often each end of a turn is studied, on average, and how many samples make one step. */
const REPLAYS = 7;
const ENDINGS_A_STEP = 192;
const STEPS_A_STEP = 64;
/** Samples are drawn from the latest of these shares of all so far, as older ones come from weaker play. */
const RECENT_ENDINGS = 0.5;
const RECENT_STEPS = 0.1;
const MOST_SAMPLES = 200_000;
/** The rate falls to this share of its first value. */
const LAST_RATE = 0.03;
const GAMES_A_REPORT = 50 * GAMES_A_ROUND;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: 'string' },
    games: { type: 'string', default: '38400' },
    seed: { type: 'string', default: '1' },
    rate: { type: 'string', default: '0.002' },
    resume: { type: 'boolean', default: false },
  },
});
const games = Number(values.games);
if (values.out === undefined) throw new Error('Say with --out FILE where the weights are to go.');
if (!(games > 0)) throw new Error(`--games needs a number above 0, not "${values.games}".`);
const decks = [BUILT_IN_DECK, ...positionals.map((file) => readDeck(readFileSync(file)))];
const random = createRandom(Number(values.seed));
const weights = values.resume
  ? unpack(MODEL)
  : Float32Array.from({ length: ROWS * UNITS }, () => (random.next() - 0.5) / 10);
const learner = new Learner(weights);
const book: RecipeBook = new Map();
const { reserve } = inlay.setup({ players: 2 }).table;

function createMemory(recent: number): { add: (sample: Sample) => void; draw: () => Sample } {
  const samples: Sample[] = [];
  let count = 0;
  return {
    add: (sample) => (samples[count++ % MOST_SAMPLES] = sample),
    draw: () =>
      samples[(count - 1 - random.int(Math.min(samples.length, Math.ceil(count * recent)))) % MOST_SAMPLES]!,
  };
}

function randomSetup(): InlaySetup {
  return {
    players: random.pick(PLAYER_COUNTS),
    level: random.int(2) === 0 ? 'unbeatable' : random.pick(SOLO_LEVELS),
    piecesPerShape: random.int(16) === 0 ? 6 : 15,
    deck: random.pick(decks),
    seed: random.int(2 ** 32),
  };
}

const [endings, steps] = [createMemory(RECENT_ENDINGS), createMemory(RECENT_STEPS)];
for (let played = 0; played < games;) {
  const context = new SearchContext(weights, reserve, book);
  const trainingGames = Array.from({ length: GAMES_A_ROUND }, () => selfPlay(randomSetup(), context, random));
  const fresh = trainingGames.flatMap((game) => game.endings);
  const error = Math.sqrt(fresh.reduce((sum, sample) => sum + learner.study(sample) ** 2, 0) / fresh.length);
  fresh.forEach(endings.add);
  trainingGames.flatMap((game) => game.steps).forEach(steps.add);
  for (let studied = 0; studied < REPLAYS * fresh.length; studied += ENDINGS_A_STEP) {
    for (let count = 0; count < ENDINGS_A_STEP; count++) learner.study(endings.draw());
    for (let count = 0; count < STEPS_A_STEP; count++) learner.study(steps.draw());
    learner.step(Number(values.rate) * (1 - ((1 - LAST_RATE) * played) / games));
  }
  played += GAMES_A_ROUND;
  if (played % GAMES_A_REPORT === 0 || played >= games) {
    writeModel(values.out, weights);
    console.log(`${played} games: the last ${GAMES_A_ROUND} were misjudged by ${error.toFixed(2)} points`);
  }
}
