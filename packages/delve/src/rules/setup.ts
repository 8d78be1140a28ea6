import { createRandom, createSecureRandom, InputError, tidyText, phrase } from '@turnsmith/core';
import { cellsWith } from '../cells/text-grid.js';
import { checkSeed, wholeNumber } from '../cells/whole-number.js';
import { generateDungeon, generateWith } from '../dungeon/generate.js';
import { parseMap } from '../dungeon/parse-map.js';
import { lookAround } from './light.js';
import { CHARACTERS, UNSEEN } from './tiles.js';
import { STARTING_LIGHT, STARTING_STRIDE } from './treasures.js';
import type { DelveSetup, DelveState } from './types.js';

const DEFAULT_LIVES = 3;
const MOST_LIVES = 99;

function checkMap(map: unknown): string[] {
  if (typeof map === 'string' || (Array.isArray(map) && map.every((row) => typeof row === 'string')))
    return parseMap(tidyText(typeof map === 'string' ? map : map.join('\n')));
  throw new InputError('bad-option', 'The map must be a text, or a list with a text for each row.');
}

function checkSwitch(solidChests: unknown): boolean {
  if (typeof solidChests === 'boolean') return solidChests;
  throw new InputError('bad-option', 'The option solidChests must be true or false.');
}

export function parseSetup(input: unknown): DelveSetup {
  if (typeof input !== 'object' || input === null || Array.isArray(input))
    throw new InputError('bad-setup', 'The setup of Delve must be an object, such as { "seed": 1 }.');
  const { seed, map, lives, solidChests, ...others } = input as Record<string, unknown>;
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) {
    throw new InputError(
      'bad-option',
      phrase('Delve has no option "{option}". Its options are seed, map, lives and solidChests.', {
        option: unknown.slice(0, 40),
      }),
    );
  }
  return {
    ...(seed !== undefined && { seed: checkSeed(seed) }),
    ...(map !== undefined && { map: checkMap(map) }),
    ...(lives !== undefined && { lives: wholeNumber(phrase('The number of lives'), lives, 1, MOST_LIVES) }),
    ...(solidChests !== undefined && { solidChests: checkSwitch(solidChests) }),
  };
}

export function resolveSetup(options: DelveSetup): Required<DelveSetup> & { map: readonly string[] } {
  const { seed = 0, map, lives = DEFAULT_LIVES, solidChests = false } = parseSetup(options);
  return { seed, map: (map as string[] | undefined) ?? generateDungeon({ seed }).rows, lives, solidChests };
}

/** The dungeon and the monsters' seed are independent streams of the key, so nothing seen gives away the rest. */
export function deal(options: DelveSetup, key: string): DelveSetup {
  return resolveSetup({
    ...options,
    seed: createRandom(key).seed,
    map: options.map ?? generateWith(createSecureRandom(key), {}).rows,
  });
}

/** Play starts from the written-out map and the bare seed, so a record replays whatever the generator does. */
export function setup(options: DelveSetup): DelveState {
  const { seed, map, lives, solidChests } = resolveSetup(options);
  const start = cellsWith(map, '@')[0]!;
  return lookAround({
    turn: 0,
    status: 'playing',
    stepsLeft: STARTING_STRIDE,
    hero: { ...start, lives, keys: 0, gold: 0, stride: STARTING_STRIDE, light: STARTING_LIGHT, slain: 0 },
    monsters: cellsWith(map, 'm').map((cell) => ({ ...cell, id: 0, rest: 0 })),
    tiles: map.map((row) => row.replace(/[@m]/g, CHARACTERS.floor)),
    known: map.map((row) => UNSEEN.repeat(row.length)),
    lit: [],
    offer: [],
    solidChests,
    sightings: 0,
    seed,
  }).board;
}
