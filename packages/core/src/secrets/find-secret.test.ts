import { expect, test } from 'vitest';
import { OK } from '../game/verdict.js';
import { findSecret } from './find-secret.js';

const state = {
  turn: 0,
  seed: 77,
  spy: 0,
  cells: [0, null, 1, 1],
  board: [
    ['a', 'b'],
    ['c', null],
  ],
  scores: [3, 5],
  dice: [4, 4],
  roles: [0, 1],
  hands: [
    [1, 2],
    [3, 4],
  ],
  undealt: [[], []],
  deck: [5, 6, 7],
  pieces: [
    { owner: 0, rank: 9 },
    { owner: 1, rank: 9 },
  ],
};
type View = (position: typeof state, seat: number) => unknown;

function secretOf(view: View) {
  const game = {
    setup: () => state,
    request: () => ({ kind: 'action', seat: 0, turn: 0 }) as const,
    view,
    verify: () => OK,
    apply: () => ({ state }),
  };
  return findSecret(game, state, [0, 1]);
}

test.each<[string, View]>([
  ['the whole state', (all) => all],
  ['a clone of it', (all, seat) => ({ ...structuredClone(all), seat })],
  ['a seat member', ({ cells }, seat) => ({ cells, seat })],
  ['a deck that no one sees', ({ deck }, seat) => ({ left: deck.length, me: seat })],
  ['a mark', ({ cells }, seat) => ({ cells, mark: 'XO'[seat] })],
  ['whose turn it is', ({ cells, turn }, seat) => ({ cells, isMyTurn: turn % 2 === seat })],
  ['what follows from the board', ({ cells }, seat) => ({ cells, own: cells.indexOf(seat) })],
  ['mine and theirs', ({ scores }, seat) => ({ mine: scores[seat], theirs: scores[1 - seat] })],
  ['my part of a list', ({ scores, deck }, seat) => ({ scores, own: scores[seat], left: deck.length })],
  ['a list that begins with me', ({ hands }, seat) => [hands[seat], hands[1 - seat]]],
  [
    'a board turned round',
    ({ board }, seat) => (seat ? board.map((row) => row.toReversed()).reverse() : board),
  ],
  [
    'cells named by side',
    ({ cells }, seat) => cells.map((cell) => (cell === null ? null : cell === seat ? 'mine' : 'theirs')),
  ],
])('views hide nothing from each other with %s', (_, view) => {
  expect(secretOf(view)).toBeNull();
});

test.each<[string, string, View]>([
  ['a hand', 'state.hands[0]', ({ hands }, seat) => ({ hand: hands[seat] })],
  [
    'a hand beside the sizes of all',
    'state.hands[0][0]',
    ({ hands }, seat) => hands.map((hand, owner) => (owner === seat ? hand : hand.length)),
  ],
  ['hands that are not dealt yet', 'state.undealt[0]', ({ undealt }, seat) => ({ hand: undealt[seat] })],
  ['dice that happen to be equal', 'state.dice[0]', ({ dice }, seat) => ({ die: dice[seat] })],
  ['equal dice, masked', 'view[0]', ({ dice }, seat) => dice.map((die, at) => (at === seat ? die : null))],
  [
    'equal dice, masked by name',
    'view.blue',
    ({ dice: [red, blue] }, seat) => (seat ? { red: '?', blue } : { red, blue: '?' }),
  ],
  ['a role that equals the seat', 'state.roles[0]', ({ roles }, seat) => ({ player: roles[seat] })],
  ['a spy who is asked', 'view.isSpy', ({ spy }, seat) => ({ isSpy: spy === seat, isOver: false })],
  ['a card that follows from a seed', 'view.card', ({ seed }, seat) => ({ card: (seed + seat) % 7 })],
  [
    'equal ranks, masked',
    'view[0].rank',
    ({ pieces }, seat) => pieces.map(({ owner, rank }) => ({ owner, rank: owner === seat ? rank : 0 })),
  ],
  ['what only one seat is told', 'state.deck', (all, seat) => (seat ? { top: all.deck[0] } : {})],
])('%s is a secret, at %s', (_, path, view) => {
  expect(secretOf(view)?.path).toBe(path);
});
