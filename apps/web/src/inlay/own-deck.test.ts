import { BUILT_IN_DECK } from 'turnsmith/inlay';
import { expect, test } from 'vitest';
import { ownDeckIn } from './own-deck.js';

const [card] = BUILT_IN_DECK;

test.each([[BUILT_IN_DECK], [[card]]])('a stored deck is shown, however few its cards (%#)', (cards) => {
  expect(ownDeckIn({ fileName: 'mine.txt', cards })).toEqual({ fileName: 'mine.txt', cards });
});

test.each([[undefined], [[]], [[card, card]], [[{ ...card, rows: null }]]])(
  'a damaged one is not (%#)',
  (cards) => {
    expect(ownDeckIn({ fileName: 'mine.txt', cards })).toBeUndefined();
  },
);
