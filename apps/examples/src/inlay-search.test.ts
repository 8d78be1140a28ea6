import { checkGame } from 'turnsmith/testing';
import { expect, test } from 'vitest';
import { game, search, setup } from '../../../docs/inlay-search.js';

test('the manual’s search for Inlay lists legal moves, and guesses states that agree with the view', () => {
  expect(checkGame(game, { setup, search, games: 2 }).moves).toBeGreaterThan(100);
});
