import { expect, test } from 'vitest';
import { cutName } from '../games/seats.js';
import { raceEntry } from '../test-support/race.js';
import { gameOf, readForm } from './setup-form.js';

const entry = raceEntry();
const first = readForm(entry, undefined);

test('random order gives every seat its turn to start, and keeps each bot with its name', () => {
  const form = { ...first, players: 3, randomOrder: true };
  const starters = Array.from({ length: 30 }, (_, seed) =>
    JSON.stringify(gameOf(entry, form, seed).seats[0]),
  );
  expect([...new Set(starters)].sort()).toEqual([
    '{"name":"Keen bot 1","bot":"keen"}',
    '{"name":"Keen bot 2","bot":"keen"}',
    '{"name":"You"}',
  ]);
});

test('the solo game is a person’s, whoever had the first seat', () => {
  const seats = first.seats.with(0, { name: '  ', occupant: 'keen' });
  expect(gameOf(entry, { ...first, players: 1, seats }, 1).seats).toEqual([{ name: 'You' }]);
});

test('a name that another seat has, if only by default, is refused', () => {
  const seats = first.seats.with(0, { name: 'keen BOT ', occupant: 'human' });
  expect(() => gameOf(entry, { ...first, seats }, 1)).toThrow('Two seats are named “Keen bot”');
});

test('a number that was left empty is named by its label', () => {
  expect(() => gameOf(entry, { ...first, options: { goal: '' } }, 1)).toThrow('Goal must be a whole number.');
});

test.each([null, 7, { players: 9, seats: [null, { name: 3, occupant: 'gone' }], options: { goal: true } }])(
  'a damaged form gives the usual game: %j',
  (stored) => expect(gameOf(entry, readForm(entry, stored), 1)).toEqual(gameOf(entry, first, 1)),
);

test.each(['😀', '👩‍👩‍👧', '🇨🇿'])('a long name is not cut inside %s', (emoji) => {
  expect(cutName('x'.repeat(59) + emoji)).toBe('x'.repeat(59));
});
