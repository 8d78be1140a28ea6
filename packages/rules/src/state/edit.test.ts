import { createRandom, ONLOOKER } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { deck, defineRules, defineZones, perSeat, pile, value } from '../index.js';
import { asked, play } from '../test-support/play.js';

const CARDS = [1, 2, 3, 4, 5, 6, 7];
const { zones, action, pick } = defineZones({
  stock: deck(CARDS),
  hand: perSeat(pile(CARDS, { seenBy: 'owner' })),
  played: pile(CARDS, { seenBy: 'all' }),
  points: perSeat(value(0, { seenBy: 'all' })),
});
const lay = action({
  choose: { card: pick.piece('hand') },
  effect: (table, { card }) => table.move('hand', 'played', card),
});
const { game, search } = defineRules({
  id: 'lay',
  players: 2,
  zones,
  actions: { lay },
  steps: {
    deal(table) {
      table.deal('stock', 'hand', 2);
      table.passOn('hand');
    },
  },
  flow: ({ times, eachSeat }) => ['deal', times(2, eachSeat('lay'))],
});

const start = game.setup({ stock: CARDS });
const [first] = game.zonesIn(start).hand[0];
const midTurn = play(game, start, { type: 'lay', card: first });
const held = game.zonesIn(midTurn);

test('the zones are read with their secrets, and the step by its name', () => {
  expect(held).toMatchObject({ stock: [1, 2, 3], played: [first], points: [0, 0] });
  expect(new Set([...held.hand.flat(), first])).toEqual(new Set([4, 5, 6, 7]));
  expect(game.stepIn(midTurn)).toBe('the step that asks for "lay" (in times > eachSeat)');
});

test('an edited position plays on from the same point of the flow, and the deck makes up the difference', () => {
  const edited = game.withZones(midTurn, { hand: [[3], [2, 1]] });
  expect(game.zonesIn(edited)).toMatchObject({ hand: [[3], [1, 2]] });
  expect(new Set(game.zonesIn(edited).stock)).toEqual(new Set(held.hand.flat()));
  expect(asked(game, edited)).toEqual([1]);
  const end = play(game, edited, ...[2, 3, 1].map((card) => ({ type: 'lay', card })));
  expect([game.zonesIn(end).played, game.stepIn(end)]).toEqual([[first, 2, 3, 1], null]);
  expect(game.zonesIn(midTurn)).toEqual(held);
});

test('no seat learns an edited secret, or remembers what is no longer there', () => {
  expect(game.view(midTurn, 0).hand[1]).toEqual(held.hand[1]);
  const edited = game.withZones(midTurn, { hand: [[3], [1, 2]] });
  expect(game.view(edited, 0).hand).toEqual([[3], ['?', '?']]);
  expect(game.publicView(edited)).toMatchObject({ seat: ONLOOKER, hand: [['?'], ['?', '?']] });
  const guessed = search.guess(game.view(edited, 0), createRandom(1));
  expect(game.view(guessed, 0)).toEqual(game.view(edited, 0));
});

test('an edited value leaves what the seats remember', () => {
  const edited = game.withZones(midTurn, { points: [5, 0] });
  expect(game.view(edited, 0)).toMatchObject({ hand: held.hand, mine: { points: 5 } });
});

test.each([
  [{ hand: [[first], []] }, `The game has only 1 of ${first}, and "hand" and "played" would hold 2.`],
  [{ hand: [[1], []], stock: [1] }, 'The game has only 1 of 1, and "stock" and "hand" would hold 2.'],
  [{ hand: [[9], []] }, '"hand" cannot hold the piece 9.'],
  [{ hand: [[1]] }, '"hand" must list 2 seats.'],
  [{ points: ['5', 0] }, '"points" takes a number, not "5".'],
  [{ hands: [] }, 'The game has no option or zone "hands".'],
])('%j is refused with its cause', (given, cause) => {
  expect(() => game.withZones(midTurn, given)).toThrow(cause);
});
