import { expect, test } from 'vitest';
import { FIRST_FORM, gameOf } from './setup-form.js';

test('random order gives every seat its turn to start, and keeps each bot with its name', () => {
  const form = { ...FIRST_FORM, players: 3, randomOrder: true };
  const starters = Array.from({ length: 30 }, (_, seed) => JSON.stringify(gameOf(form, seed).seats[0]));
  expect([...new Set(starters)].sort()).toEqual([
    '{"name":"Easy bot 1","bot":"easy"}',
    '{"name":"Easy bot 2","bot":"easy"}',
    '{"name":"You"}',
  ]);
});

test('the solo game is a person’s, whoever had the first seat', () => {
  const seats = FIRST_FORM.seats.with(0, { name: '  ', occupant: 'hard' });
  expect(gameOf({ ...FIRST_FORM, players: 1, seats }, 1).seats).toEqual([{ name: 'You' }]);
});
