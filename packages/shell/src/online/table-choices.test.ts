import { parseCall, type Choices } from '@turnsmith/client';
import { expect, test } from 'vitest';
import type { GameEntry } from '../games/game-entry.js';
import { readForm } from '../setup/setup-form.js';
import { raceEntry } from '../test-support/race.js';
import { choicesOf, describeChoices } from './table-choices.js';

const entry: GameEntry = {
  ...raceEntry(),
  options: {
    goal: { label: 'Goal', default: 4 },
    track: { label: 'Track', default: 'flat', choices: { flat: 'Flat', hill: 'Uphill' } },
    rain: { label: 'Rain', default: false },
    rests: { label: 'Rests', default: true },
    teams: { label: 'Teams', default: false, players: [3], requiredFor: [3] },
  },
  extraLabel: 'Own map',
};
const wordsFor = (choices: Choices, players = 2) =>
  describeChoices(entry, { choices, seats: Array<null>(players).fill(null) });

test('the host’s choices come back in the entry’s words, and the panel’s value stays private', () => {
  const options = { goal: '9', track: 'hill', rests: false };
  const choices = choicesOf(entry, readForm(entry, { players: 3, options, extra: { map: 'secret' } }));
  expect(wordsFor(choices, 3)).toEqual(['Goal: 9', 'Track: Uphill', 'Rests: off', 'Teams', 'Own map']);
  expect(JSON.stringify(choices)).not.toContain('secret');
});

test('what the entry does not know, or not for so many players, is left out', () => {
  expect(wordsFor({ goal: 'visit my site', track: 'toString', prize: 100, teams: true, rain: true })).toEqual(
    ['Rain'],
  );
});

test('a game with more options than the server takes still sends those that were changed', () => {
  const names = ['x'.repeat(41), ...Array.from({ length: 20 }, (_, index) => `option${index}`)];
  const many = {
    ...entry,
    options: Object.fromEntries(names.map((name) => [name, { label: name, default: 0 }])),
  };
  const choices = choicesOf(many, readForm(many, { options: { option19: 1 } }));
  const ask = { token: 'a'.repeat(48), game: 'race', seats: [null], choices };
  expect(parseCall('create', ask).choices).toMatchObject({ option19: 1 });
});
