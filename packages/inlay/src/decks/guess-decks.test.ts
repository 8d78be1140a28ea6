import { createRandom } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { BUILT_IN_DECK, guessInlayState, inlay, type InlaySetup, type Puzzle } from '../index.js';

const faces = (cards: readonly Puzzle[]): string[] =>
  cards.map(({ rows, points, reward }) => `${rows.join('')} ${points} ${reward}`).sort();
const renamed = BUILT_IN_DECK.map((card) => ({ ...card, id: `my ${card.id}` }));
const rich = [...BUILT_IN_DECK, ...renamed].map((card) => ({ ...card, points: 50 }));

function guessOf(setup: InlaySetup) {
  const state = inlay.setup({ ...setup, seed: 1 });
  return { state, guess: guessInlayState(inlay.view(state, 0), createRandom(1)) };
}

test.each<[string, InlaySetup]>([
  ['the solo game', { players: 1 }],
  ['two players', { players: 2 }],
  ['six players', { players: 6, relay: true }],
  ['a large deck of other cards', { players: 2, deck: rich }],
])('a guess of %s has decks of the true sizes, and no id twice', (_, setup) => {
  const { state, guess } = guessOf(setup);
  const { white, black } = guess.decks;
  expect([white.length, black.length]).toEqual([state.decks.white.length, state.decks.black.length]);
  const ids = [...white, ...black, ...(setup.deck ?? BUILT_IN_DECK)].map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
});

test.each([
  ['the built-in deck', BUILT_IN_DECK],
  ['a copy with other ids', renamed],
])('with %s, the cards that no one has seen are to come', (_, deck) => {
  const { state, guess } = guessOf({ players: 2, deck });
  expect(faces(guess.decks.white)).toEqual(faces(state.decks.white));
});

test('after unusual cards, more of their like are to come', () => {
  const { white, black } = guessOf({ players: 2, deck: rich }).guess.decks;
  expect(new Set([...white, ...black].map(({ points }) => points))).toEqual(new Set([50]));
});
