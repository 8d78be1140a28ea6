import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_DECK, readDeck } from '../index.js';

const HEADER = 'Card,Colour,Score,Reward,Row 1,Row 2,Row 3,Row 4,Row 5';
const DECK = BUILT_IN_DECK.slice(0, 4);
const rowsOf = (deck) =>
  deck.map(({ id, color, points, reward, rows }) => [id, color, points, reward, ...rows]);
const sheetOf = (rows) => rows.map((cells) => cells.join()).join('\n');

/** `cells` gives new texts by their place, such as `C3`. */
function edited(cells) {
  const rows = [HEADER.split(','), ...rowsOf(DECK)];
  for (const [place, text] of Object.entries(cells))
    rows[Number(place[1]) - 1][place.charCodeAt(0) - 65] = text;
  return sheetOf(rows);
}

const without = (...headings) =>
  sheetOf(
    [HEADER.split(','), ...rowsOf(DECK)].map((cells) =>
      cells.filter((_, at) => !headings.includes(HEADER.split(',')[at])),
    ),
  );

function messageOf(file) {
  try {
    return `${readDeck(file).length} cards`;
  } catch (error) {
    return error.message;
  }
}

test.each([
  [
    'an id like a comment, and an empty cell',
    edited({ A3: '#W3', G3: '' }),
    'Row 3, column "Row 3": the cell is empty.',
  ],
  [
    'an id like a comment, and no drawing',
    'id,color,points,reward,rows\n#sun,white,1,O1,',
    'Row 2, column "rows": the drawing is missing.',
  ],
  [
    'a heading in a cell',
    edited({ C4: 'points' }),
    'Row 4, column "Score": "points" is no whole number from 0 to 999.',
  ],
  ['no reward column', without('Reward'), 'Row 1: no column gives the reward. Head one "reward".'],
  [
    'an unknown heading',
    edited({ C1: 'Worth' }),
    'Row 1: no column gives the points. Head one "points". Not read: "Worth".',
  ],
  ['no third row', without('Row 3'), 'Row 1: the column "Row 3" is missing.'],
  [
    'no colour',
    without('Card', 'Colour'),
    'Rows 2, 3, 4 and 5: no column gives the colour. Head one "color".',
  ],
  [
    'a repeated id',
    edited({ A5: DECK[0].id }),
    `Row 5, column "Card": row 2 has the id "${DECK[0].id}" too.`,
  ],
  [
    'a title of several lines',
    `"My ""best""\ndeck",,\n\n${edited({ D2: '' })}`,
    'Row 4, column "Reward": the cell is empty.',
  ],
  [
    'several mistakes',
    edited({ B2: 'Red', C2: '2.5', D3: 'q9', E3: '# # x', C4: '', C5: '' }),
    [
      'Row 2, column "Colour": "Red" is neither white nor black.',
      'Row 2, column "Score": "2.5" is no whole number from 0 to 999.',
      'Row 3, column "Reward": "q9" is no piece. The pieces are O1, I2, I3, L2, I4, O2, L3, Z, T.',
      'Row 3, column "Row 1": the row "# # x" must be drawn with "." and "#", not "x".',
      'Rows 4 and 5, column "Score": the cell is empty.',
    ].join(' '),
  ],
])('a sheet with %s is told its row, its heading and the cause', (_what, file, message) => {
  expect(messageOf(file)).toBe(message);
});

test.each(['5.000', '"5,000"', '5E+00', '5.00e0', '0.5E+01'])('%s is 5 points', (points) => {
  expect(readDeck(edited({ C2: points }))[0].points).toBe(5);
});

test.each([
  ['the heading "Rewards"', edited({ D1: 'Rewards' })],
  ['notes headed "rewards"', edited({ J1: 'rewards', J2: 'generous' })],
  ['comments with commas', edited({}).replace('\n', '\n# easy cards, white, mostly\n// by me,,2026\n')],
  ['a title that names its columns', `Score,Rewards,Shape\n${edited({})}`],
  ['subheadings', edited({}).replace('\n', '\nWhite cards,,Points,,\nPoints,,,\n')],
  [
    'notes that look a little like cards',
    edited({}).replace('\n', '\n// W9,white,2,O1,todo\n#W9,,,\n# key,##### is a wall\n'),
  ],
  ['the header once more', edited({}).replace(/\n.*$/, `\n${HEADER}$&`)],
])('a sheet with %s reads like a clean one', (_what, file) => {
  expect(readDeck(file)).toEqual(DECK);
});

test('whatever is typed into two cells, no card goes missing', () => {
  const place = fc.tuple(fc.constantFrom(...'ABCDEFGHI'.split('')), fc.integer({ min: 2, max: 5 }));
  const text = fc.constantFrom('', '#W3', '# note', 'points', 'reward', 'rows', '-', 'white', '#####');
  fc.assert(
    fc.property(fc.array(fc.tuple(place, text), { maxLength: 2 }), (typed) => {
      const file = edited(Object.fromEntries(typed.map(([at, cell]) => [at.join(''), cell])));
      expect(messageOf(file)).toMatch(/^(4 cards$|Rows? \d)/);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('whatever is typed into a row that has no drawing, its card does not go missing', () => {
  const messages = ['W99', '#W99'].flatMap((id) =>
    ['1', '', 'one', 'points'].flatMap((points) =>
      ['O1', '', 'reward'].map((reward) => messageOf(`${edited({})}\n${id},white,${points},${reward},`)),
    ),
  );
  expect(messages.filter((message) => !message.startsWith('Row 6'))).toEqual([]);
});

// Each has a title, the drawings in cells of five lines, and the points formatted with three decimals or as a power of ten.
describe('sheets that LibreOffice saved', () => {
  const saved = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

  test.each(['libreoffice-commas.csv', 'libreoffice-semicolons.csv', 'libreoffice-tabs-utf16.csv'])(
    '%s',
    (name) => {
      expect(readDeck(saved(name))).toEqual(BUILT_IN_DECK.slice(-12));
    },
  );

  test('a mistake is told by the row that LibreOffice shows', () => {
    expect(messageOf(saved('libreoffice-mistake.csv'))).toBe('Row 10, column "Reward": the cell is empty.');
  });
});
