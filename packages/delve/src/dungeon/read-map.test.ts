import { InputError } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { readMap } from '../index.js';

const rows = ['#####', '#@.>#', '#####'];

test.each([
  ['rows', rows],
  ['rows split from a Windows file', [...rows.map((row) => `${row}\r`), '']],
  ['Unix line ends', rows.join('\n')],
  ['Windows line ends and trailing blank lines', `${rows.join('\r\n')}\r\n\r\n  \r\n`],
  ['old Mac line ends', rows.join('\r')],
  ['a byte order mark and spaces after rows', `\ufeff${rows.join('  \n')}`],
  ['a title and a legend', ['My map', '======', ...rows, '', '@ is the hero'].join('\n')],
  ['comments', ['# Level 1', `${rows[0]} // top`, '// the hall', `${rows[1]} # a hall`, rows[2]].join('\n')],
  ['a Markdown fence', ['~~~text', ...rows, '~~~'].join('\n').replaceAll('~', '`')],
  ['indentation', rows.map((row) => `\u00a0\t${row}`)],
  ['double spacing', rows.join('\n\n')],
  ['spaced tiles', rows.map((row) => row.split('').join(' '))],
  ['a spreadsheet’s cells', ['Map,,,,,', ...rows.map((row) => `"${row.split('').join('","')}",`), ',,,,,']],
  ['UTF-16 bytes', Buffer.from(`\ufeff${rows.join('\r\n')}`, 'utf16le')],
])('a map may come with %s', (_, map) => {
  expect(readMap(map)).toEqual(rows);
});

test('an ellipsis is three floor tiles, and letters may be capitals', () => {
  expect(readMap('@…KCM>')).toEqual(['@...kcm>']);
});

test.each([
  [['Title', '#x###', '#@.>#'], 'Row 2, column 2: unknown character "x"'],
  [['#@.>#', '#xxx#'], 'Row 2, column 2: unknown character "x"'],
  [['#,#,#', '@,,>'], 'Row 2, column 2: unknown character ","'],
  [['{\\rtf1 @.>}'], 'rich text (RTF) file'],
  [['Dear reader'], 'Row 1, column 1: unknown character "D"'],
  [['@..', '..', '..>'], 'Row 2, column 3: this row is 2 tiles long, but the first row is 3.'],
  [['@..', '...>'], 'Row 2, column 4: this row is 4 tiles long'],
  [['@..', '', '..>'], 'Row 2, column 1: this row is 0 tiles long'],
  [['@..', '.x>'], 'Row 2, column 2: unknown character "x". Use one of # . @ > k c m'],
  [['', '', '@🐉>'], 'Row 3, column 2: unknown character "🐉"'],
  [['@ >'], 'Row 1, column 2: unknown character " "'],
  [['..>'], 'The map has no hero.'],
  [['@..', '.@>'], 'Row 2, column 2: a second hero. The first is at row 1, column 1.'],
  [['@..'], 'The map has no goal.'],
  [['@#', '#>'], 'Row 2, column 2: the hero cannot reach this goal'],
  [['', ' '], 'The map is empty.'],
  [[`@${'.'.repeat(600)}>`], 'the limit is 512 × 512'],
])('a bad map is refused with its cause (%#)', (map, message) => {
  expect(() => readMap(map)).toThrow(message);
  expect(() => readMap(map)).toThrow(InputError);
});
