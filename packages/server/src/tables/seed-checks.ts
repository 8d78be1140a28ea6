import { isDeepStrictEqual } from 'node:util';
import { createRandom, GameActionProcessor, messageOf } from '@turnsmith/core';
import type { Game, GameRequest, InputError, Random } from '@turnsmith/core';
import { attempt, attemptBriefly } from './attempt.js';
import { findLostChance, findNumericSeed, isWideSeed, leavesOf } from './chance-samples.js';
import { sampleNumber, varies, type Sampler } from './chance-samples.js';
import { DealRefusal, isOptions, sampleSecrets, type Dealer } from './dealer.js';

const TRIAL_MOVES = 24;

const PASS_IT_ON =
  'Online a seed is text. Pass it to `createRandom` as it is, or with a number added, and keep `random.seed` for the next draw.';

function unsafeDeal(game: Game, cause: string): InputError {
  return new DealRefusal(
    'unsafe-deal',
    `The game "${game.id ?? 'game'}" cannot be dealt in secret: ${cause}`,
  );
}

/** For a game whose setup has not returned from a wide seed. If it returns from a number, the seed is the cause. */
export function checkSetupReturns(game: Game): void {
  if ('value' in attemptBriefly(() => game.setup({ players: 2, seed: 1 })))
    throw unsafeDeal(game, `\`setup\` never returns from the server's seed. ${PASS_IT_ON}`);
}

function checkNoNumericSeed(game: Game, sample: Sampler): void {
  const path = findNumericSeed(sample);
  if (path === undefined) return;
  const step = 'Keep `random.seed` there, or in `deal` `createRandom(key).seed`, and not a drawn number.';
  throw unsafeDeal(
    game,
    `\`${path}\` is a seed of at most 32 bits, which a player can find by trying all. ${step}`,
  );
}

/** For a game that is given the number 1, since it refuses the wide seed. */
function checkSeedIsUnused(game: Game, dealer: Dealer): void {
  const secrets = sampleSecrets(0);
  const stateFrom = (seed: number): unknown => dealer.deal({ ...secrets, seed }).state;
  const isUsed = attempt(() => varies((index) => stateFrom(index + 1)));
  if ('value' in isUsed && !isUsed.value) return;
  const step = `Check a seed with \`isSeed\` from turnsmith. ${PASS_IT_ON}`;
  throw unsafeDeal(game, `it refuses the server's seed, so every deal would be the same. ${step}`);
}

/** The checks that cost a few setups, which each new table gets. Throws an `InputError` with the step that mends the game. */
export function checkDeals(game: Game, dealer: Dealer): void {
  if (!dealer.takesWideSeed) checkSeedIsUnused(game, dealer);
  checkNoNumericSeed(game, (index) => dealer.sample(index));
  const stateAt: Sampler = (index) => dealer.sample(index).state;
  if (varies(stateAt)) return;
  const { setup } = dealer.sample(0);
  const withOwnChance: Sampler = (index) =>
    game.setup({ ...(isOptions(setup) && setup), seed: sampleNumber(index), key: sampleSecrets(index).key });
  const path = findLostChance(withOwnChance, stateAt);
  if (path === undefined) return;
  const step = `Let \`parseSetup\` keep the \`seed\`, or \`deal\` use its key. ${PASS_IT_ON}`;
  throw unsafeDeal(game, `every deal would be the same, as at \`${path}\`. ${step}`);
}

/** `step` must leave as much to chance with a wide seed as with a number. */
function checkStep(game: Game, name: string, step: (seed: number | string) => unknown): void {
  const numeric: Sampler = (index) => step(sampleNumber(index));
  const wide: Sampler = (index) => step(sampleSecrets(index).seed);
  const first = attempt(() => wide(0));
  if ('error' in first) {
    if ('error' in attempt(() => numeric(0))) return;
    throw unsafeDeal(
      game,
      `\`${name}\` fails on the server's seed (${messageOf(first.error)}). ${PASS_IT_ON}`,
    );
  }
  const path = findLostChance(numeric, wide);
  if (path !== undefined)
    throw unsafeDeal(
      game,
      `\`${name}\` computes with the seed, so \`${path}\` would always be the same. ${PASS_IT_ON}`,
    );
  checkNoNumericSeed(game, wide);
}

/** Without `sampleMove`, simple moves and those that the rules spell out are tried. */
function guessMoves({ verify, apply }: Game): unknown[] {
  const words = [...`${String(verify)} ${String(apply)}`.matchAll(/["'`]([\w-]+)["'`]/g)].map(
    (match) => match[1],
  );
  return [0, 1, 2, true, {}, ...words.flatMap((word) => [word, { type: word }, { kind: word }])];
}

function findMove(game: Game, state: unknown, request: GameRequest, random: Random): unknown {
  if (request.kind === 'reward') return random.pick(request.options);
  const view = game.view(state, request.seat);
  if (game.sampleMove) return game.sampleMove(view, random);
  return random.shuffle(guessMoves(game)).find((move) => {
    const verdict = attempt(() => game.verify(view, move));
    return 'value' in verdict && verdict.value.ok;
  });
}

function checkMoves(game: Game, start: unknown): void {
  const processor = new GameActionProcessor(game, start);
  const random = createRandom(1);
  for (let count = 0; count < TRIAL_MOVES && processor.request; count++) {
    const { state, request } = processor;
    const move = findMove(game, state, request, random);
    if (move === undefined) return;
    const text = JSON.stringify(state);
    checkStep(game, 'apply', (seed) => {
      const reseeded: unknown = JSON.parse(text, (_name, value: unknown) =>
        isWideSeed(value) ? seed : value,
      );
      return game.apply(reseeded, move, request.seat);
    });
    if (!processor.process(move, request.seat).ok) return;
  }
}

/** Follows the wide seed through the setup and a game's first moves. Throws an `InputError` where it is lost. */
export function checkSeedSurvives(game: Game, dealer: Dealer): void {
  const secrets = sampleSecrets(0);
  const isSeedDropped =
    game.deal &&
    isDeepStrictEqual(
      attempt(() => dealer.deal({ ...secrets, seed: 2 })),
      { value: dealer.sample(0) },
    );
  if (dealer.takesWideSeed && !isSeedDropped)
    checkStep(game, 'setup', (seed) => ({ state: dealer.deal({ ...secrets, seed }).state }));
  const { state } = dealer.sample(0);
  if (![...leavesOf(state).values()].some(isWideSeed)) return;
  const played = attemptBriefly(() => checkMoves(game, state));
  // Any other fault of the rules is for the table at which it happens.
  if ('error' in played && played.error instanceof DealRefusal) throw played.error;
}
