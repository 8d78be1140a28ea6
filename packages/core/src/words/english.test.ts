import { expect, test } from 'vitest';
import { english, InputError, nameOfSeat, phrase, phraseOf, refuse, type Translate } from '../index.js';

const CARDS = '{count, plural, =0 {no card} one {# card} other {# cards}}';

test.each([
  ['{ "players": 2 }', undefined, '{ "players": 2 }'],
  ['Line {line}', { line: 1042 }, 'Line 1042'],
  ['{size, number} bytes', { size: 1042 }, '1,042 bytes'],
  [CARDS, { count: 0 }, 'no card'],
  [CARDS, { count: 1 }, '1 card'],
  [CARDS, { count: 1500 }, '1,500 cards'],
  [`{color, select, white {White: ${CARDS}} other {#}}`, { color: 'white', count: 2 }, 'White: 2 cards'],
  ['{color, select, white {White} other {#}}', { color: 'constructor' }, '#'],
  [
    '{names} won',
    { names: ['North', 'East', phrase('Player {n}', { n: 3 })] },
    'North, East and Player 3 won',
  ],
  ['{n, plural, other {{name}: #}} {toString}', { n: 2, name: '{n} # $&' }, '{n} # $&: 2 {toString}'],
])('%s with %j is “%s”', (text, values, worded) => {
  expect(english(text, values)).toBe(worded);
});

test('a refusal has the English sentence, its values as params, and the phrase to translate', () => {
  const why = phrase('The {piece} costs {cost}.', { piece: phrase('road'), cost: 3 });
  const refusal = JSON.parse(JSON.stringify(refuse('too-poor', why)));
  expect(refusal).toMatchObject({ message: 'The road costs 3.', params: { piece: 'road', cost: 3 } });
  expect([phraseOf(refusal), phraseOf({ ...refusal, message: 'No.' })]).toEqual([why, { text: 'No.' }]);
});

test('an error’s phrase is as printable as its message', () => {
  const error = new InputError('bad', phrase('No card {ids}.', { ids: ['a\u202e', 'b'] }));
  expect([error.message, english(phraseOf(error))]).toEqual(Array(2).fill('No card a\ufffd and b.'));
  expect([phraseOf(error).text, phraseOf('thrown').text]).toEqual(['No card {ids}.', 'thrown']);
});

test('only the names that an app gives are translated', () => {
  const loud: Translate = Object.assign((text, values) => english(text, values).toUpperCase(), {
    language: 'en',
  });
  const seats = [
    { name: 'You' },
    null,
    { name: 'Player 7' },
    { name: 'Easy bot 2', bot: 'easy' },
    { name: 'Easy bot' },
  ];
  expect(seats.map((who, seat) => nameOfSeat(loud, seat, who))).toEqual([
    'YOU',
    'PLAYER 2',
    'PLAYER 7',
    'EASY BOT 2',
    'Easy bot',
  ]);
});
