import { createRandom } from '@turnsmith/core';
import { checkGame } from '@turnsmith/testing';
import { expect, test } from 'vitest';
import { deck, defineRules, defineZones, perSeat, pieces, pile, UNKNOWN, value, wordLine } from '../index.js';
import { play } from '../test-support/play.js';

const CARDS = pieces('a', 'b', 'c', 'd', 'e', 'f');
const { zones, action, pick } = defineZones({
  stock: deck(CARDS, { seenBy: 'count' }),
  hand: perSeat(pile(CARDS, { seenBy: 'owner' })),
  kept: perSeat(pile(CARDS, { seenBy: 'owner' })),
  bid: perSeat(value(0, { seenBy: 'owner', among: [1, 2] })),
});
const actions = {
  give: action({
    choose: { card: pick.piece('hand'), rival: pick.rival() },
    effect: (table, { card, rival }) => table.move('hand', ['hand', rival], card),
  }),
  keep: action({
    choose: { card: pick.piece('hand') },
    effect: (table, { card }) => table.move('hand', 'kept', card),
  }),
  steal: action({
    choose: { rival: pick.rival() },
    effect: (table, { rival }) => table.draw(['hand', rival], 'hand'),
  }),
  putBack: action({ effect: (table) => table.move('hand', 'stock') }),
  shuffle: action({ effect: (table) => table.shuffle('stock') }),
  passOn: action({ effect: (table) => table.passOn('hand', -1) }),
  peek: action({
    choose: { victim: pick.rival() },
    log: '{seat} looks at the cards of {victim}.',
    effect: (table, { victim }) => table.show(['hand', victim], table.seat),
  }),
};
const define = (bot = {}) =>
  defineRules({
    id: 'swap',
    players: 3,
    zones,
    actions,
    bot,
    flow: ({ turns, ask }) => turns(ask(...Object.keys(actions))),
  });
const { game, search } = define();
const start = game.setup({ hand: [['a', 'b'], ['c'], ['d', 'e']] });
const DRAWS = 3000;

/** The share of guesses that give each answer. */
function shares(view, read, { guess } = search) {
  const random = createRandom(7);
  const counts = {};
  for (let draw = 0; draw < DRAWS; draw++) {
    const state = guess(view, random);
    const key = read((seat) => game.view(state, seat).mine);
    counts[key] = (counts[key] ?? 0) + 1 / DRAWS;
  }
  return counts;
}

/** Equal shares for these answers, within four standard errors. */
function even(keys) {
  const share = 1 / keys.length;
  const near = { asymmetricMatch: (found) => Math.abs(found - share) < 4 * Math.sqrt(share / DRAWS) };
  return Object.fromEntries(keys.map((key) => [key, near]));
}

test('the cards that a seat has not seen are dealt uniformly', () => {
  const deals = shares(game.view(start, 0), (of) => `${of(1).hand}|${of(2).hand.join('')}`);
  expect(deals).toEqual(
    even(['c|de', 'c|df', 'c|ef', 'd|ce', 'd|cf', 'd|ef', 'e|cd', 'e|cf', 'e|df', 'f|cd', 'f|ce', 'f|de']),
  );
});

test('a card that the seat passed on stays where it went', () => {
  const view = game.view(play(game, start, { type: 'give', card: 'b', rival: 1 }), 0);
  expect(view.hand[1]).toEqual(['b', UNKNOWN]);
  expect(shares(view, (of) => of(1).hand.join(''))).toEqual(even(['bc', 'bd', 'be', 'bf']));
});

test('once its holder has put a card aside unseen, a passed card is in either place', () => {
  const state = play(game, start, { type: 'give', card: 'b', rival: 1 }, { type: 'keep', card: 'c' });
  const where = shares(game.view(state, 0), (of) => `${of(1).hand}|${of(1).kept}`);
  expect(where).toEqual(even(['b|c', 'b|d', 'b|e', 'b|f', 'c|b', 'd|b', 'e|b', 'f|b']));
});

test('when hands are passed on, each seat knows the one that it gave', () => {
  const state = play(game, start, 'passOn');
  expect([0, 1, 2].map((seat) => game.view(state, seat).hand.map((hand) => hand.join('')))).toEqual([
    ['c', '??', 'ab'],
    ['c', 'de', '??'],
    ['?', 'de', 'ab'],
  ]);
});

test('a peek shows a hand to one seat, tells the others whose it was, and is no leak', () => {
  const { state, events } = game.apply(start, { type: 'peek', victim: 2 }, 0);
  expect([0, 1].map((seat) => game.view(state, seat).hand[2].join(''))).toEqual(['de', '??']);
  expect(wordLine(events[0], ['North', 'East', 'South'])).toBe('North looks at the cards of South.');
  const peeking = defineRules({
    id: 'peek',
    players: 3,
    zones,
    actions: { peek: actions.peek },
    flow: ({ eachSeat }) => [(table) => table.deal('stock', 'hand', 1), eachSeat('peek')],
  });
  expect(checkGame(peeking.game).varied).toBeGreaterThan(0);
});

test('only the thief and the victim know a stolen card', () => {
  const state = play(game, start, { type: 'steal', rival: 1 });
  expect(game.view(state, 0).mine.hand).toEqual(['a', 'b', 'c']);
  expect(game.view(state, 1).hand[0]).toEqual(['c', UNKNOWN, UNKNOWN]);
  expect(game.view(state, 2).hand[0]).toEqual([UNKNOWN, UNKNOWN, UNKNOWN]);
  expect(shares(game.view(state, 1), (of) => of(0).hand.includes('c'))).toEqual({ true: expect.closeTo(1) });
});

test('cards that went back on the stock are known until it is shuffled', () => {
  const returned = play(game, start, 'putBack');
  expect(game.view(returned, 0).stock.toSorted()).toEqual([UNKNOWN, 'a', 'b']);
  expect(game.view(play(game, returned, 'shuffle'), 0).stock).toEqual([UNKNOWN, UNKNOWN, UNKNOWN]);
});

test('what a game infers is kept, and the rest is uniform', () => {
  const inferring = define({
    couldHold: (_view, card, { zone, index }) => !(zone === 'hand' && index === 2 && card === 'c'),
  });
  const deals = shares(game.view(start, 0), (of) => `${of(1).hand}|${of(2).hand.join('')}`, inferring.search);
  expect(deals).toEqual(even(['c|de', 'c|df', 'c|ef', 'd|ef', 'e|df', 'f|de']));
});

test('an inference that cannot be true still gives a whole deal', () => {
  const sizes = shares(
    game.view(start, 0),
    (of) => new Set([...of(1).hand, ...of(2).hand]).size,
    define({ couldHold: () => false }).search,
  );
  expect(Object.keys(sizes)).toEqual(['3']);
});

test('cards that are burnt or shuffled back leave the piles their sizes, unless nobody counts either', () => {
  const stockSizes = (options) => {
    const { zones, action } = defineZones({ stock: deck(CARDS, options), burnt: pile(CARDS, options) });
    const flow = () => [(table) => table.draw('stock', 'burnt', 2), 'wait'];
    const burning = defineRules({ id: 'burn', players: 1, zones, actions: { wait: action({}) }, flow });
    const [view, random] = [burning.game.view(burning.game.setup({}), 0), createRandom(1)];
    return [
      ...new Set(Array.from({ length: 200 }, () => burning.search.guess(view, random).hidden.stock.length)),
    ];
  };
  expect(stockSizes({})).toEqual([4]);
  expect(stockSizes({ seenBy: 'nobody' })).toEqual(expect.arrayContaining([2, 3, 4]));
});

test('a secret value is one of `among`, and the seat’s own is kept', () => {
  expect(shares(game.view(start, 0), (of) => `${of(0).bid}${of(1).bid}`)).toEqual(even(['01', '02']));
});
