import { InputError } from '@turnsmith/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_DECK, readDeck, type Puzzle } from '../index.js';
import { card, cards } from '../test-support/tables.js';

function asText(deck: readonly Puzzle[]): string {
  const lines = ({ id, points, reward, rows }: Puzzle) => [
    `I ${id[0]} ${id.slice(1)}`,
    `R ${points} ${reward}`,
    ...rows.map((row) => `P ${row}`),
  ];
  return `${deck.flatMap(lines).join('\n')}\n`;
}

const DECK = [card('W1', 3), card('B2', 8, 3, 'T')];
const TEXT = asText(DECK);
const JSON_TEXT = JSON.stringify(DECK, null, 2);
const sheet = (header: string, cellsOf: (puzzle: Puzzle) => unknown[]) =>
  `${[header, ...DECK.map((puzzle) => cellsOf(puzzle).join())].join('\n')}\n`;
const lead = ({ id, color, points, reward }: Puzzle) => [id, color, points, reward];
const SHEET = sheet('id,color,points,reward,row 1,row 2,row 3,row 4,row 5', (it) => [
  ...lead(it),
  ...it.rows,
]);
const spaced = (gap: string) => TEXT.replace(/[.#]{5}/g, (row) => row.split('').join(gap));
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');

function errorOf(file: string | Uint8Array): InputError {
  try {
    readDeck(file);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error('The file was accepted.');
}

describe.each([
  ['text', TEXT],
  ['a JSON list', JSON_TEXT],
  ['a JSON object', JSON.stringify({ puzzles: DECK }, null, 2)],
])('%s gives the same deck', (_, clean) => {
  test.each<[string, (text: string) => string | Uint8Array]>([
    ['as it is', (text) => text],
    ['with CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['with CR', (text) => text.replaceAll('\n', '\r')],
    ['with a BOM', (text) => Buffer.from(`\ufeff${text}`)],
    ['in UTF-16', utf16],
    ['in big-endian UTF-16', (text) => utf16(text).swap16()],
    ['with tabs', (text) => text.replaceAll(' ', '\t')],
    ['with non-breaking spaces', (text) => text.replaceAll(' ', '\u00a0')],
    ['with ellipses', (text) => text.replaceAll('...', '…')],
    ['indented, with trailing spaces and blank lines', (text) => text.replaceAll('\n', '  \n\n  ')],
    ['with comments', (text) => text.replaceAll('\n', ' # a note\n# I W 9\n')],
    ['under a title', (text) => `I made this deck [v2]\nR & D edition\n=====\n${text}`],
    ['with no final newline', (text) => text.trimEnd()],
    ['in a Markdown fence', (text) => `~~~json\n${text}\n~~~`.replaceAll('~', '`')],
    ['with quoted numbers', (text) => text.replace(/: (\d)/g, ': "$1"')],
    ['with trailing commas', (text) => text.replace(/"\n/g, '",\n')],
    ['in capitals', (text) => text.toUpperCase()],
  ])('%s', (_name, save) => {
    expect(readDeck(save(clean))).toEqual(DECK);
  });
});

test.each([
  [
    'text saved by a spreadsheet',
    TEXT.replaceAll(' ', ',').replace(/^P.*/gm, '$&,').replace('I,B', ',,\nI,B'),
  ],
  ['text in quoted cells', TEXT.replace(/\S+/g, '"$&"').replaceAll(' ', ';')],
  ['text in one column', TEXT.replace(/.+/g, '"$&",,')],
  ['spaced cells', spaced(' ')],
  ['spaced cells with comments', spaced(' ').replaceAll('\n', ' # a note\n')],
  ['a column for each cell', spaced(',').replaceAll(' ', ',')],
  ['one card a row', SHEET],
  ['quoted cells after a space', SHEET.replace(/(?<=\n.*)[^,\n]+/g, ' "$&" ')],
  ['quoted cells between tabs', SHEET.replace(/[^,\n]+/g, '"$&"').replaceAll(',', '\t\t')],
  [
    'a quotation mark inside a note',
    sheet('id,color,points,reward,rows,notes', (it) => [...lead(it), it.rows.join('/'), '2" wide']),
  ],
  ['columns in reverse', SHEET.replace(/.+/g, (line) => line.split(',').reverse().join())],
  [
    'one card a row, under a title, with gaps',
    `My deck;;\n${SHEET.replaceAll(',', ';').replaceAll('\n', '\n;;\n')}`,
  ],
  ['one card a row, with tabs', SHEET.replaceAll(',', '\t').toUpperCase()],
  ['a Markdown table', SHEET.replace('\n', '\n---,---\n').replaceAll(',', ' | ').replace(/.+/g, '| $& |')],
  [
    'rows in one cell',
    sheet('ID,Colour,Points,Reward,Shape,Notes', (it) => [
      ...lead(it),
      `"${it.rows.join('\n')}"`,
      '"a, ""b"""',
    ]),
  ],
  [
    'rows under one heading',
    sheet('id,color,points,reward,rows', (it) => [...lead(it), ...it.rows.join('').split('')]),
  ],
  [
    'a colour and a number for the id',
    sheet('Rows,Colour,No.,Points,Reward', (it) => [
      it.rows.join('/'),
      ...it.id.split(''),
      `${it.points}.00`,
      it.reward,
    ]),
  ],
  ['JSON with smart quotes', JSON_TEXT.replace(/"(.*?)"/g, '“$1”')],
  ['JSON with "colour"', JSON_TEXT.replaceAll('color', 'colour')],
])('%s gives the same deck', (_, file) => {
  expect(readDeck(file)).toEqual(DECK);
});

test('in JSON an id may be a number, and keeps its own curly quotes', () => {
  const json = JSON_TEXT.replace('"W1"', '1').replace('"B2"', '"“B”, 2"');
  expect(readDeck(json).map(({ id }) => id)).toEqual(['1', '“B”, 2']);
});

test('text in lower case gives the same deck', () => {
  expect(readDeck(TEXT.toLowerCase())).toEqual(DECK);
});

test.each([
  ['a short row', TEXT.replace('...##', '...#'), /^Line 3: .*too short/],
  ['a long row', TEXT.replace('...##', '...###'), /^Line 3: .*too long/],
  ['a stray character', TEXT.replace('...##', '..x##'), /^Line 3: .*not "x"/],
  [
    'a card cut off at the end',
    TEXT.slice(0, -16),
    /^Line 8: card B2 is cut off by the end of the file: it has only 3/,
  ],
  ['a row that lost its P', TEXT.replace('P #####', '#####'), /^Line 1: card W1 is cut off by the next card/],
  ['a sixth row', `${TEXT}P #####`, /^Line 15: card B2 already has its 5 rows/],
  ['an unknown piece', TEXT.replace('3 T', '3 Q'), /^Line 9: unknown piece "Q"/],
  ['bad points', TEXT.replace('3 T', '-3 T'), /^Line 9: points must be/],
  ['a missing reward', TEXT.replace('R 3 T\n', ''), /^Line 8: .*no R line/],
  ['a missing header', TEXT.replace('I B 2\n', ''), /^Line 8: .*Is an I line missing/],
  ['a repeated id', TEXT.replace('B 2', 'W 01'), /^Line 8: the id W1 is repeated \(first: Line 1\)/],
  ['no open cell', TEXT.replace('...##', '#####'), /^Line 1: card W1 has no open cell/],
  ['a damaged first header', TEXT.replace('I W 1', 'I X 1'), /^Line 1: a card starts with/],
  ['a first header that looks like a title', TEXT.replace('I W 1', 'White one'), /^Line 2: .*no line like/],
  [
    'a first card in brackets',
    TEXT.replace(/^(.+\n){7}/, (first) => first.replace(/.+/g, '($&)')),
    /^Line 3: /,
  ],
  ['a short row of spaced cells', TEXT.replace('...##', '. . . #'), /^Line 3: .*too short/],
  ['a long row of spaced cells', TEXT.replace('...##', '. . . # # #'), /^Line 3: .*too long/],
  ['rich text', `{\\rtf1\\ansi\n${TEXT}}`, /rich text \(RTF\) file/],
  ['a workbook', 'PK\u0003\u0004', /office document/],
  ['a short row in a spreadsheet', SHEET.replace('...##', '...#'), /^Row 2, column "row 1": .*too short/],
  [
    'a missing cell in a spreadsheet',
    SHEET.replace(',T,', ',,'),
    /^Row 3, column "reward": the cell is empty\.$/,
  ],
  ['an open quote in a spreadsheet', SHEET.replace('B2', '"B2'), /^Row 3: .*closing quotation mark/],
  [
    'an open quote that would swallow the next card',
    sheet('id,color,points,reward,rows,notes', (it) => [
      ...lead(it),
      it.rows.join('/'),
      it.id === 'W1' ? '"a' : '"b"',
    ]),
    /^Row 2: .*closing quotation mark/,
  ],
  ['an open quote below blank lines', SHEET.replace('B2', '\n \n"B2'), /^Row 5: .*closing quotation mark/],
  [
    'a fault below a cell of several lines',
    SHEET.replace('W1', '\n"W1\n\n"').replace(',T,', ',,'),
    /^Row 4, column "reward"/,
  ],
  ['a spreadsheet with no header', SHEET.replace(/.*\n/, ''), /^Line 1: .*under a header like/],
  ['a card above the header', SHEET.replace(/(.*\n)(.*\n)/, '$2$1'), /^Row 1: .*above the header/],
  ['a spreadsheet above text cards', SHEET + TEXT, /^Line 2: .*a file of their own/],
  [
    'two columns of points',
    SHEET.replace('color', 'score'),
    /^Row 1: two columns give the points: "score" and "points"/,
  ],
  ['text between cards', TEXT.replace('I B', 'Black cards\nI B'), /^Line 8: a line starts with I, R or P/],
  ['an empty file', '', /no cards/],
  ['an empty list', '[]', /no cards/],
  ['a record', '{ "format": "turnsmith-record" }', /record of a game, not a deck/],
  ['other JSON', '{ "cards": [] }', /not a deck/],
  ['a short row in JSON', JSON_TEXT.replace('".....', '"....'), /^Line 15, card 2: .*too short/],
  ['a colour in JSON', JSON_TEXT.replace('black', 'red'), /^Line 15, card 2: the color/],
  [
    'a card that is no object',
    `{ "by": [{}],\n"puzzles": [\n${JSON.stringify(DECK[0])},\n7] }`,
    /^Line 4, card 2: .*this is 7/,
  ],
  ['two lists of puzzles', `{ "puzzles": ${JSON_TEXT}, "Puzzles": [] }`, /differ only in letter case/],
  ['a missing comma', JSON_TEXT.replace('"W1",', '"W1"'), /^Line 4: expected “,”/],
  ['JSON that is cut off', JSON_TEXT.slice(0, -1), /^Line 28: the file is cut off/],
  ['two cards run together', JSON_TEXT.replace(/\},\s*\{/, ','), /^Line 15: "id" is given twice/],
  ['two lists in one file', `${JSON_TEXT}\n${JSON_TEXT}`, /^Line 29: .*expected the end of the file/],
  ['endless nesting', '['.repeat(100_000), /nested more than/],
  ['too many cards', asText(cards('W', 2001)), /^Line 14001: .*at most 2,000 cards/],
  ['too many cards in JSON', JSON.stringify(cards('W', 2001)), /card 2001: .*at most 2,000 cards/],
  ['endless uneven rows', SHEET + ',\n'.repeat(1_000_000), /^Row 20004: .*rows differ in length/],
  ['too large a file', '#'.repeat(5_000_001), /5 MB/],
])('%s is refused with its place and cause', (_, file, message) => {
  expect(errorOf(file).message).toMatch(message);
});

test('a deck at the limit is read', () => {
  expect(readDeck(asText(cards('W', 2000)))).toHaveLength(2000);
});

test('control codes in a file do not reach the message', () => {
  expect(errorOf(TEXT.replace('3 T', '3 \u001b[2J')).message).not.toContain('\u001b');
});

describe('fuzzing', () => {
  const decks = fc.shuffledSubarray([...BUILT_IN_DECK], { minLength: 1, maxLength: 4 });
  const formats = fc.constantFrom(asText, (deck: Puzzle[]) => JSON.stringify(deck, null, 1));

  test('any deck comes back from either format', () => {
    fc.assert(
      fc.property(decks, formats, (deck, write) => {
        expect(readDeck(write(deck))).toEqual(deck);
      }),
      { seed: 1 },
    );
  });

  test('a damaged file is refused or keeps all its cards', () => {
    const junk = fc.string({
      unit: fc.constantFrom(...'IRPWB#. \n019"{}[],:\\/\u0000é'.split('')),
      maxLength: 3,
    });
    const property = fc.property(
      decks,
      formats,
      fc.nat(),
      fc.nat(12),
      junk,
      (deck, write, where, cut, insert) => {
        const clean = write(deck);
        const at = where % clean.length;
        try {
          return readDeck(clean.slice(0, at) + insert + clean.slice(at + cut)).length === deck.length;
        } catch (error) {
          return error instanceof InputError;
        }
      },
    );
    expect(fc.check(property, { seed: 1, numRuns: 5000 }).counterexample).toBeNull();
  });

  test('random bytes are refused in one line', () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => {
        expect(errorOf(bytes).message).toMatch(/^.+$/);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

test.each([
  ['mixed-formats', `${JSON_TEXT}\n${TEXT}`],
  ['mixed-formats', `${JSON.stringify({ puzzles: DECK })}\n${TEXT}`],
  ['mixed-formats', `${TEXT}${JSON.stringify(DECK)}`],
  ['stray-cards', JSON.stringify({ puzzles: [DECK[0]], more: { cards: [DECK[1]] } })],
])('cards outside the deck are not dropped silently: %s (%#)', (code, file) => {
  expect(errorOf(file).code).toBe(code);
});

test('a Markdown fence may be indented, or end in a space', () => {
  expect(readDeck(` \`\`\`Text\n${TEXT}\`\`\` \n`)).toEqual(DECK);
});
