import { createRandom, InputError } from '@turnsmith/core';
import { countsOf } from '../board/pieces.js';
import { COLORS, type Puzzle, type PuzzleColor } from '../board/puzzle.js';
import { BUILT_IN_DECK } from '../decks/built-in-deck.js';
import { checkDeck, quote } from '../decks/check-deck.js';
import { GRID_SIZE, SOLO_LEVELS, startSolo } from './solo.js';
import { isObject, type Fields } from './verify-placements.js';
import {
  ACTIONS_PER_TURN,
  copyView,
  ROW_LENGTH,
  type InlayState,
  type InlayView,
  type SoloLevel,
} from './view.js';

/** The options of `inlay.setup`. */
export interface InlaySetup {
  /** 2 to 5, or 1 for the solo game. */
  readonly players: number;
  /** A whole number that decides the deal. Default: 0. */
  readonly seed?: number;
  /** At least 4, and at least `players`. Default: 15. */
  readonly piecesPerShape?: number;
  /** Default: `BUILT_IN_DECK`. */
  readonly deck?: readonly Puzzle[];
  /** With `false`, every card of `deck` is used, each colour in the order given. Default: `true`. */
  readonly shuffle?: boolean;
  /** Counts only in the solo game. Default: `'normal'`. */
  readonly level?: SoloLevel;
}

type Options = Required<InlaySetup>;
type Deal = Record<PuzzleColor, readonly Puzzle[]>;

const OPTION_NAMES = ['players', 'seed', 'piecesPerShape', 'deck', 'shuffle', 'level'];
const MAX_PIECES_PER_SHAPE = 1_000_000;
const SOLO_WHITE_CARDS = 15;
/** By player count, from 1. */
const BLACK_CARDS = [10, 12, 14, 16, 20];

function badOption(name: string, rule: string, value: unknown): InputError {
  return new InputError('bad-setup', `The option "${name}" must be ${rule}, not ${quote(value)}.`);
}

function wholeNumber(name: string, value: unknown, least: number, most: number): number {
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most)
    return value as number;
  throw badOption(name, `a whole number from ${least} to ${most}`, value);
}

function checkOptions(input: unknown): Options {
  if (!isObject(input) || Array.isArray(input)) {
    throw new InputError('bad-setup', `Inlay's setup must be like { "players": 2 }, not ${quote(input)}.`);
  }
  const { seed = 0, piecesPerShape = 15, deck = BUILT_IN_DECK, shuffle = true, level = 'normal' } = input;
  const players = wholeNumber('players', input.players, 1, BLACK_CARDS.length);
  if (!Number.isSafeInteger(seed)) throw badOption('seed', 'a whole number', seed);
  if (!Array.isArray(deck)) throw badOption('deck', 'a list of puzzles', deck);
  if (typeof shuffle !== 'boolean') throw badOption('shuffle', 'true or false', shuffle);
  if (!SOLO_LEVELS.includes(level as SoloLevel))
    throw badOption('level', 'normal, hard or unbeatable', level);
  return {
    players,
    seed: seed as number,
    piecesPerShape: wholeNumber('piecesPerShape', piecesPerShape, Math.max(4, players), MAX_PIECES_PER_SHAPE),
    deck: deck === BUILT_IN_DECK ? BUILT_IN_DECK : checkDeck(deck),
    shuffle,
    level: level as SoloLevel,
  };
}

function requireCards(cards: readonly Puzzle[], least: number, kind: string, players: number): void {
  if (cards.length >= least) return;
  const game = players === 1 ? 'the solo game' : `${players} players`;
  throw new InputError(
    'too-few-cards',
    `Too few cards for ${game}: the deck has ${cards.length} ${kind}, and needs ${least}.`,
  );
}

function deal({ players, seed, deck, shuffle }: Options): Deal {
  const [white, black] = COLORS.map((color) => deck.filter((card) => card.color === color)) as [
    Puzzle[],
    Puzzle[],
  ];
  if (!shuffle) {
    // Enough to fill the table, and one more so that the game does not start with its end triggered.
    if (players === 1) requireCards(deck, GRID_SIZE + 1, 'in all', players);
    else {
      requireCards(white, ROW_LENGTH, 'white', players);
      requireCards(black, ROW_LENGTH + 1, 'black', players);
    }
    return { white, black };
  }
  const blackCards = BLACK_CARDS[players - 1]!;
  requireCards(white, players === 1 ? SOLO_WHITE_CARDS : ROW_LENGTH, 'white', players);
  requireCards(black, blackCards, 'black', players);
  const random = createRandom(seed);
  return {
    white: random.shuffle(white).slice(0, players === 1 ? SOLO_WHITE_CARDS : undefined),
    black: random.shuffle(black).slice(0, blackCards),
  };
}

export function setup(input: InlaySetup): InlayState {
  const options = checkOptions(input);
  const { players, piecesPerShape, level } = options;
  const { white, black } = deal(options);
  const grid = players === 1 ? [...white, ...black].slice(0, GRID_SIZE) : null;
  const decks = {
    white: white.slice(grid ? GRID_SIZE : ROW_LENGTH),
    black: black.slice(grid ? Math.max(0, GRID_SIZE - white.length) : ROW_LENGTH),
  };
  const table: InlayView = {
    seat: 0,
    phase: 'normal',
    round: 1,
    turn: 0,
    activeSeat: 0,
    actionsLeft: ACTIONS_PER_TURN,
    masterUsed: false,
    blackTaken: false,
    passes: 0,
    reward: null,
    rows: { white: grid ? [] : white.slice(0, ROW_LENGTH), black: grid ? [] : black.slice(0, ROW_LENGTH) },
    deckSizes: { white: decks.white.length, black: decks.black.length },
    reserve: { ...countsOf(piecesPerShape), O1: piecesPerShape - players, I2: piecesPerShape - players },
    players: Array.from({ length: players }, () => ({
      score: 0,
      supply: { ...countsOf(0), O1: 1, I2: 1 },
      puzzles: [],
      completed: [],
      touches: 0,
    })),
    solo: grid && startSolo(level, grid),
  };
  return { table: copyView(table, 0), decks };
}

export function parseSetup(input: unknown): InlaySetup {
  const options = checkOptions(input);
  const given = Object.keys(input as Fields);
  const stray = given.find((name) => !OPTION_NAMES.includes(name));
  if (stray !== undefined) {
    throw new InputError(
      'bad-setup',
      `Inlay has no option ${quote(stray)}. Its options are ${OPTION_NAMES.join(', ')}.`,
    );
  }
  deal(options);
  const { players } = options;
  return { players, ...Object.fromEntries(Object.entries(options).filter(([name]) => given.includes(name))) };
}

export function resolveSetup(input: InlaySetup): InlaySetup {
  const options = checkOptions(input);
  const { players, piecesPerShape, level } = options;
  const { white, black } = deal(options);
  return {
    players,
    ...(players === 1 && { level }),
    piecesPerShape,
    shuffle: false,
    deck: [...white, ...black],
  };
}
