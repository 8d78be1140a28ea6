import type { Random } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { checkGame } from './check-game.js';
import { auction, type AuctionState, type AuctionView } from './test-support/auction.js';

const moves = () => [{ bid: 1 }, { bid: 2 }, { bid: 3 }];
const guess = ({ seat: _seat, bid: _bid, ...seen }: AuctionView, random: Random): AuctionState => ({
  ...seen,
  deck: random.shuffle([2, 3, 4, 5]).slice(seen.round),
  bids: [null, null, null],
});

test('a sound search passes, and its moves stand in for a missing sampleMove', () => {
  expect(checkGame({ ...auction, sampleMove: undefined }, { search: { moves, guess } }).games).toBe(20);
});

let calls = 0;

test.each<[string, object, string, RegExp]>([
  [
    'an illegal move',
    { moves: () => [...moves(), { bid: 4 }] },
    'wrong-moves',
    /lists {"bid":4}.*Bid 1 to 3/,
  ],
  ['no move', { moves: () => [] }, 'wrong-moves', /must list a move/],
  ['moves that vary', { moves: () => moves().slice(calls++ % 2) }, 'wrong-moves', /two different lists/],
  [
    'a guess that forgets the scores',
    { guess: (view: AuctionView, random: Random) => ({ ...guess(view, random), scores: [0, 0, 0] }) },
    'wrong-guess',
    /view\.scores\[\d\] is \d or 0/,
  ],
  [
    'a guess in which the seat has moved',
    { guess: (view: AuctionView, random: Random) => ({ ...guess(view, random), bids: [1, 1, 1] }) },
    'wrong-guess',
    /is not asked to move/,
  ],
  [
    'a guess with chance of its own',
    { guess: (view: AuctionView, random: Random) => ({ ...guess(view, random), deck: [calls++] }) },
    'wrong-guess',
    /all its chance/,
  ],
  [
    'a changed view',
    { moves: (view: object) => (Object.assign(view, { lot: 9 }), moves()) },
    'mutated-state',
    /changed the view/,
  ],
])('%s is found', (_, search, problem, message) => {
  expect(() => checkGame(auction, search)).toThrow(
    expect.objectContaining({ problem, message: expect.stringMatching(message) }),
  );
});
