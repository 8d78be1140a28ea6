import {
  createRandom,
  createSecureRandom,
  InputError,
  phrase,
  type Phrase,
  type Random,
} from '@turnsmith/core';
import { countsOf } from '../board/pieces.js';
import { COLORS, type Puzzle, type PuzzleColor } from '../board/puzzle.js';
import { BUILT_IN_DECK, CARDS_FOR_SIX, isBuiltIn } from '../decks/built-in-deck.js';
import { checkDeck } from '../decks/check-deck.js';
import { joined } from '../narration/joined.js';
import { quote } from '../narration/quote.js';
import { markersAt, RELAY_ROW_LENGTH } from './relay.js';
import { GRID_SIZE, SOLO_LEVELS, startSolo } from './solo.js';
import { isObject, type Fields } from './verify.js';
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
  /** 2 to 5, or 1 for the solo game. With `relay`, 5 or 6. */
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
  /** Two seats take their turns at once. For 5 or 6 players. Default: `false`. */
  readonly relay?: boolean;
}

type Options = Required<InlaySetup>;
type Deal = Record<PuzzleColor, readonly Puzzle[]>;

const OPTION_NAMES = ['players', 'seed', 'piecesPerShape', 'deck', 'shuffle', 'level', 'relay'];
const MAX_PIECES_PER_SHAPE = 1_000_000;
const SOLO_WHITE_CARDS = 15;
/** By player count, from 1. */
const BLACK_CARDS = [10, 12, 14, 16, 20, 24];
const MAX_PLAYERS = 5;

function badOption(name: string, rule: Phrase, value: unknown): InputError {
  return new InputError(
    'bad-setup',
    phrase('The option "{name}" must be {rule}, not {value}.', { name, rule, value: quote(value) }),
  );
}

function range(least: number, most: number): Phrase {
  return phrase('a whole number from {least} to {most}', { least, most });
}

function wholeNumber(name: string, value: unknown, least: number, most: number): number {
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most)
    return value as number;
  throw badOption(name, range(least, most), value);
}

function checkPlayers(players: unknown, relay: boolean): number {
  if (relay && players !== 5 && players !== 6) throw badOption('players', phrase('5 or 6 in Relay'), players);
  if (relay) return players as number;
  if (players !== 6) return wholeNumber('players', players, 1, MAX_PLAYERS);
  const tooMany = badOption('players', range(1, MAX_PLAYERS), players).phrase!;
  throw new InputError(
    'bad-setup',
    joined([tooMany, phrase('Six can play only with the option "relay".')], ' '),
  );
}

function checkOptions(input: unknown): Options {
  if (!isObject(input) || Array.isArray(input)) {
    throw new InputError(
      'bad-setup',
      phrase("Inlay's setup must be like {example}, not {value}.", {
        example: '{ "players": 2 }',
        value: quote(input),
      }),
    );
  }
  const { seed = 0, piecesPerShape = 15, deck = BUILT_IN_DECK, shuffle = true, level = 'normal' } = input;
  const { relay = false } = input;
  if (typeof relay !== 'boolean') throw badOption('relay', phrase('true or false'), relay);
  const players = checkPlayers(input.players, relay);
  if (!Number.isSafeInteger(seed)) throw badOption('seed', phrase('a whole number'), seed);
  if (!Array.isArray(deck)) throw badOption('deck', phrase('a list of puzzles'), deck);
  if (typeof shuffle !== 'boolean') throw badOption('shuffle', phrase('true or false'), shuffle);
  if (!SOLO_LEVELS.includes(level as SoloLevel))
    throw badOption('level', phrase('normal, hard or unbeatable'), level);
  return {
    players,
    seed: seed as number,
    piecesPerShape: wholeNumber('piecesPerShape', piecesPerShape, Math.max(4, players), MAX_PIECES_PER_SHAPE),
    deck: deck === BUILT_IN_DECK ? BUILT_IN_DECK : checkDeck(deck),
    shuffle,
    level: level as SoloLevel,
    relay,
  };
}

function requireCards(
  cards: readonly Puzzle[],
  least: number,
  kind: PuzzleColor | 'all',
  players: number,
): void {
  if (cards.length >= least) return;

  throw new InputError(
    'too-few-cards',
    phrase(
      'Too few cards for {players, plural, one {the solo game} other {# players}}: the deck has {count} {kind, select, white {white} black {black} other {in all}}, and needs {least}.',
      { players, count: cards.length, kind, least },
    ),
  );
}

/** How many cards of each colour lie face up. */
function slotsOf({ relay }: Options): number {
  return relay ? 2 * RELAY_ROW_LENGTH : ROW_LENGTH;
}

function dealCards(options: Options, random: Random = createRandom(options.seed)): Deal {
  const { players, shuffle } = options;
  const slots = slotsOf(options);
  const deck = players === 6 && isBuiltIn(options.deck) ? [...options.deck, ...CARDS_FOR_SIX] : options.deck;
  const [white, black] = COLORS.map((color) => deck.filter((card) => card.color === color)) as [
    Puzzle[],
    Puzzle[],
  ];
  if (!shuffle) {
    // Enough to fill the table, and one more so that the game does not start with its end triggered.
    if (players === 1) requireCards(deck, GRID_SIZE + 1, 'all', players);
    else {
      requireCards(white, slots, 'white', players);
      requireCards(black, slots + 1, 'black', players);
    }
    return { white, black };
  }
  const blackCards = BLACK_CARDS[players - 1]!;
  requireCards(white, players === 1 ? SOLO_WHITE_CARDS : slots, 'white', players);
  requireCards(black, blackCards, 'black', players);
  return {
    white: random.shuffle(white).slice(0, players === 1 ? SOLO_WHITE_CARDS : undefined),
    black: random.shuffle(black).slice(0, blackCards),
  };
}

export function setup(input: InlaySetup): InlayState {
  const options = checkOptions(input);
  const { players, piecesPerShape, level } = options;
  const { white, black } = dealCards(options);
  const slots = slotsOf(options);
  const grid = players === 1 ? [...white, ...black].slice(0, GRID_SIZE) : null;
  const decks = {
    white: white.slice(grid ? GRID_SIZE : slots),
    black: black.slice(grid ? Math.max(0, GRID_SIZE - white.length) : slots),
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
    rows: { white: grid ? [] : white.slice(0, slots), black: grid ? [] : black.slice(0, slots) },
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
    ...(options.relay && { relay: markersAt(0, players) }),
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
      phrase('Inlay has no option {name}. Its options are {names}.', {
        name: quote(stray),
        names: OPTION_NAMES.join(', '),
      }),
    );
  }
  dealCards(options);
  const { players } = options;
  return { players, ...Object.fromEntries(Object.entries(options).filter(([name]) => given.includes(name))) };
}

function writtenOut({ players, piecesPerShape, level, relay }: Options, { white, black }: Deal): InlaySetup {
  return {
    players,
    ...(players === 1 && { level }),
    ...(relay && { relay }),
    piecesPerShape,
    shuffle: false,
    deck: [...white, ...black],
  };
}

export function resolveSetup(input: InlaySetup): InlaySetup {
  const options = checkOptions(input);
  return writtenOut(options, dealCards(options));
}

export function deal(input: InlaySetup, key: string): InlaySetup {
  const options = checkOptions(input);
  const deck = options.deck.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  return writtenOut(options, dealCards({ ...options, deck, shuffle: true }, createSecureRandom(key)));
}
