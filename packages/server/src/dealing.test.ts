import { createRandom, createSecureRandom, InputError, isSeed, OK, refuse, Replay } from '@turnsmith/core';
import { readRecord, writeRecord, type Game } from '@turnsmith/core';
import { bazaar } from '@turnsmith/core/test-support/bazaar';
import { ladder } from '@turnsmith/core/test-support/ladder';
import { delve } from '@turnsmith/delve';
import { inlay } from '@turnsmith/inlay';
import { describe, expect, test } from 'vitest';
import { checkDealing, deal } from './tables/deal.js';
import { device, sit, startServer, twoAt } from './test-support/hosting.js';

type Options = { seed: number; key?: string; deck?: number[]; shuffle?: boolean; first?: number };
type State = { turn: number; deck: number[]; seed: number; die: number };

const CARDS = [...Array(20).keys()];
const KEY = 'ab'.repeat(32);
const WIDE = /^wide\([\da-f]{64}@\d+\)$/;
const stateWith = (deck: number[], seed = 0): State => ({ turn: 0, deck, seed, die: 0 });

function shuffled(seed: number): State {
  const random = createRandom(seed);
  return stateWith(random.shuffle(CARDS), random.seed);
}

function rolled(state: State, seed: number, kept?: number) {
  const random = createRandom(seed);
  return { state: { ...state, turn: state.turn + 1, die: random.int(6) + 1, seed: kept ?? random.seed } };
}

/** A first game: the five functions, and nothing optional. */
const dice: Game = {
  setup: ({ seed }: Options) => shuffled(seed),
  request: ({ turn }: State) => (turn < 2 ? { kind: 'action', seat: turn, turn } : null),
  view: ({ deck, die }: State, seat) => ({ card: deck[seat], die }),
  verify: (_view, move) => (move === 'roll' ? OK : refuse('unknown', 'Roll.')),
  apply: (state: State) => rolled(state, state.seed),
};
const variant = (changes: Partial<Game>): Game => ({ ...dice, ...changes });
const checked = (changes: Partial<Game>): Game => variant({ parseSetup: (input) => input, ...changes });

function checking(
  isValid: (seed: unknown) => boolean,
  read = (input: unknown): unknown => (input as Options).seed,
) {
  return (input: unknown): unknown => {
    if (isValid(read(input))) return input;
    throw new InputError('bad-setup', 'The seed must be a whole number.');
  };
}

const bare = (input: unknown): unknown => input;
const withoutChance = { setup: () => stateWith(CARDS), apply: (state: State) => rolled(state, 0) };

describe('through a server', () => {
  async function playAt(url: string, game: Game, setup: unknown) {
    const { north, south } = await twoAt(url, game, { game: 'game', setup });
    await north.move('roll');
    await south.move('roll');
    return north.session.fetchRecord();
  }

  test.each([
    ['options', dice, { players: 2, seed: 7, key: KEY }, { players: 2, seed: expect.stringMatching(WIDE) }],
    ['no options', dice, undefined, { players: 2, seed: expect.stringMatching(WIDE) }],
    ['a bare seed', variant({ setup: shuffled }), 7, expect.stringMatching(WIDE)],
  ])(
    'a first game that is sent %s gets a wide seed, and its record replays',
    async (_what, game, setup, dealt) => {
      const { url } = await startServer({ games: [game] });
      const records = [await playAt(url, game, setup), await playAt(url, game, setup)];
      expect(records.map((record) => record.setup)).toEqual([dealt, dealt]);
      expect(records[0]!.setup).not.toEqual(records[1]!.setup);
      expect(new Replay(game, readRecord(writeRecord(records[0]!))).state.request).toBeNull();
    },
  );

  test('an option that the game does not check is refused by name', async () => {
    const { url } = await startServer({ games: [dice] });
    await expect(playAt(url, dice, { deck: CARDS })).rejects.toThrow(/"deck".*needs `parseSetup`/);
  });

  test('Delve’s monsters get a wide seed', async () => {
    const { url } = await startServer({ games: [delve] });
    const table = { game: 'delve', setup: { map: ['@>..m'], seed: 7 }, seats: [{ name: 'Ann' }] };
    const hero = await sit(url, delve, await device(url).createTable(table));
    await hero.move({ type: 'step', direction: 'east' });
    expect((await hero.session.fetchRecord()).setup.seed).toMatch(WIDE);
  });
});

describe('checkDealing', () => {
  test.each<[string, Game]>([
    ['a first game', dice],
    ['a bare seed', variant({ setup: shuffled })],
    [
      'a seed with the turn added',
      variant({ apply: (state: State) => rolled(state, state.seed + state.turn, state.seed) }),
    ],
    ['a seed that is checked with isSeed', variant({ parseSetup: checking(isSeed) })],
    ['a game without chance', variant(withoutChance)],
    [
      'one that checks a seed which it never uses',
      variant({ ...withoutChance, parseSetup: checking(Number.isInteger) }),
    ],
    ['a deal of a wide seed', variant({ deal: (_options, key) => ({ seed: createRandom(key).seed }) })],
    ['Inlay', inlay],
    ['Delve', delve],
    ['ladder', ladder],
    ['bazaar', bazaar],
  ])('accepts %s', (_what, game) => {
    expect(() => checkDealing(game)).not.toThrow();
  });

  const faults: [string, Partial<Game>, RegExp][] = [
    ['parseSetup wants a number', { parseSetup: checking(Number.isInteger) }, /`isSeed`/],
    [
      'parseSetup wants a bare number',
      { setup: shuffled, parseSetup: checking(Number.isInteger, bare) },
      /`isSeed`/,
    ],
    [
      'parseSetup makes it a number',
      { parseSetup: (input) => ({ seed: Number((input as Options).seed) || 0 }) },
      /as it is/,
    ],
    [
      'parseSetup drops it',
      { parseSetup: () => ({}), setup: ({ seed = 0 }: Partial<Options>) => shuffled(seed) },
      /keep the `seed`/,
    ],
    [
      'setup shifts it',
      { setup: ({ seed }: Options) => shuffled(seed >>> 0) },
      /`setup` computes .*state\.deck/,
    ],
    ['setup shifts a bare one', { setup: (seed: number) => shuffled(seed >>> 0) }, /`setup` computes/],
    ['setup multiplies it', { setup: ({ seed }: Options) => shuffled(seed * 31) }, /as it is/],
    [
      'setup shifts it for the deck only',
      { setup: ({ seed }: Options) => ({ ...shuffled(seed | 0), seed }) },
      /state\.deck/,
    ],
    [
      'apply shifts it',
      { apply: (state: State) => rolled(state, (state.seed + 1) >>> 0, state.seed) },
      /`apply` computes .*state\.die/,
    ],
    ['apply multiplies it', { apply: (state: State) => rolled(state, state.seed * 31) }, /`apply` fails/],
    [
      'apply has its own generator',
      { apply: (state: State) => rolled(state, 1, (state.seed * 16_807) % 2 ** 31) },
      /state\.seed/,
    ],
    [
      'apply keeps a drawn number',
      { apply: (state: State) => rolled(state, 1, createRandom(state.seed).int(2 ** 32)) },
      /32 bits/,
    ],
    [
      'deal passes on 32 bits',
      { deal: (_options, key) => ({ seed: createSecureRandom(key).seed }) },
      /createRandom\(key\)\.seed/,
    ],
    ['deal ignores its key', { deal: () => ({ seed: 1 }) }, /`deal` use its key/],
  ];

  test.each(faults)('names the step that mends a game whose seed is lost: %s', (_how, changes, step) => {
    expect(() => checkDealing(variant(changes))).toThrow(
      expect.objectContaining({ code: 'unsafe-deal', message: expect.stringMatching(step) }),
    );
  });

  test('leaves a game that needs options to the creation of its table', () => {
    const game = variant({
      parseSetup: checking(Array.isArray, (input) => (input as Options).deck),
      apply: (state: State) => rolled(state, state.seed >>> 0),
    });
    checkDealing(game);
    expect(() => deal(game, { deck: CARDS }, 2)).toThrow('`apply` computes with the seed');
  });

  test('names a setup that never returns from a wide seed', { timeout: 30_000 }, () => {
    const setup = ({ seed }: Options): State => {
      let next = seed;
      while (!(next > 1000)) next *= 48_271;
      return shuffled(next);
    };
    expect(() => checkDealing(variant({ setup }))).toThrow('`setup` never returns');
  });

  test('returns from a rule that never does', { timeout: 30_000 }, () => {
    const apply = (): never => {
      for (;;);
    };
    expect(() => checkDealing(variant({ apply }))).not.toThrow();
  });
});

describe('a table’s creator', () => {
  const fromDeck = ({ seed, deck }: Options): State => (deck ? { ...shuffled(seed), deck } : shuffled(seed));
  const fromCards = ({ seed, deck = CARDS, shuffle = true }: Options): State =>
    stateWith(shuffle ? createRandom(seed).shuffle(deck) : deck);
  const fromKey = ({ seed, key }: Options): State =>
    key ? stateWith(createSecureRandom(key).shuffle(CARDS)) : shuffled(seed);
  const writeDeck = (options: Options): Options => ({ ...options, deck: fromDeck(options).deck });

  test.each<[string, Game, unknown]>([
    ['a seed', checked({}), { seed: 7 }],
    ['a wide seed', checked({}), { seed: KEY }],
    ['a bare seed', variant({ setup: shuffled, parseSetup: checking(isSeed, bare) }), 7],
    ['a bare wide seed', variant({ setup: shuffled, parseSetup: checking(isSeed, bare) }), KEY],
    ['no seed, where there is a default', checked({ setup: (seed?: number) => shuffled(seed ?? 0) }), null],
    [
      'what parseSetup turns into seed 0',
      variant({ setup: shuffled, parseSetup: (input) => (isSeed(input) ? input : 0) }),
      { any: 1 },
    ],
    ['a bare seed that `deal` replaces', variant({ setup: shuffled, deal: (_seed, key) => key }), 7],
    ['a bare seed that is only kept', variant({ setup: (seed: number) => stateWith(CARDS, seed) }), 7],
    ['a key', variant({ setup: fromKey }), { key: KEY }],
    ['a key that parseSetup takes', checked({ setup: fromKey }), { key: KEY }],
    [
      'a key that the game needs',
      variant({ setup: ({ key }: Options) => stateWith(createSecureRandom(key!).shuffle(CARDS)) }),
      { key: KEY },
    ],
    [
      'the deck that resolveSetup writes out',
      checked({ setup: fromDeck, resolveSetup: writeDeck }),
      { deck: CARDS },
    ],
  ])('does not decide the deal with %s', (_what, game, options) => {
    const [one, other] = [1, 2].map(() => game.setup(deal(game, options, 2)) as State);
    const chanceOf = ({ deck, seed }: State): unknown => (deck === CARDS ? seed : deck);
    expect(chanceOf(one!)).not.toEqual(chanceOf(other!));
  });

  test.each<[string, Game, unknown, string]>([
    ['a deck in order', checked({ setup: fromDeck }), { deck: CARDS }, '"deck" would let'],
    ['no shuffle', checked({ setup: fromCards }), { deck: CARDS, shuffle: false }, '"shuffle" would let'],
    ['a seed by another name', checked({}), { deck: { seed: 7 } }, '"deck.seed" would let'],
    [
      'a number in place of options',
      variant({ setup: ({ seed = 0 }: Partial<Options>) => shuffled(seed) }),
      7,
      'needs `parseSetup`',
    ],
    [
      'a list in place of options',
      checked({ setup: ({ seed = 0 }: Partial<Options>) => shuffled(seed) }),
      [],
      'would be the same',
    ],
    [
      'an option for `deal` that nothing checks',
      variant({ deal: bare }),
      { first: 1 },
      '"first" only to a game that checks it',
    ],
    ['other players than seats', dice, { players: 3 }, 'for 3 players, but the table has 2 seats'],
  ])('is refused %s', (_what, game, options, cause) => {
    expect(() => deal(game, options, 2)).toThrow(cause);
  });

  const startsAtRandom = ({ seed, first }: Options) => ({
    ...shuffled(seed),
    die: first ?? createRandom(seed + 1).int(6),
  });

  test.each<[string, Game, object]>([
    ['cards that are then shuffled', checked({ setup: fromCards }), { deck: [1, 2, 3, 4, 5] }],
    ['who starts', checked({ setup: startsAtRandom }), { first: 1 }],
    [
      'the layout of a game that hides nothing',
      checked({ setup: fromDeck, perfectInformation: true }),
      { deck: CARDS },
    ],
  ])('may choose %s', (_what, game, options) => {
    expect(deal(game, options, 2)).toEqual({ ...options, seed: expect.stringMatching(WIDE) });
  });

  test('may choose a size that is the whole setup', () => {
    const setup = (size: number) => ({ ...stateWith(CARDS), size });
    const game = variant({
      setup,
      parseSetup: checking((size) => Number.isInteger(size) && Number(size) > 0, bare),
    });
    checkDealing(game);
    expect(deal(game, 19, 2)).toBe(19);
  });

  test('is told what the game says of their options, and nothing of the server’s seed', () => {
    expect(() => deal(inlay, { players: 2, level: 'silly' }, 2)).toThrow('"level" must be normal');
  });
});
