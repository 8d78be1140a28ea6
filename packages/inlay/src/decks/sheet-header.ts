import { InputError, phrase, type Phrase } from '@turnsmith/core';
import { joined } from '../narration/joined.js';
import { quote } from '../narration/quote.js';
import { deckError, located } from './check-deck.js';
import { tidyCell } from './sheet-rows.js';

export type Column = 'id' | 'number' | 'color' | 'points' | 'reward' | 'rows';

/** The header of a spreadsheet with one card a row. */
export interface SheetHeader {
  /** Of its line in the file, from 0. */
  readonly index: number;
  readonly separator: string;
  /** As the file has them. A column with none goes by the heading on its left. */
  readonly headings: readonly string[];
  /** `undefined` for a column of notes. */
  readonly columns: readonly (Column | undefined)[];
  /** For each column, the number in its heading, by which `row 2` comes before `row 3` wherever it stands. */
  readonly ranks: readonly number[];
}

const SEPARATORS: readonly string[] = [',', ';', '\t', '|'];

/** Matched against a heading's letters and digits, in lower case. */
const HEADINGS: readonly (readonly [Column, RegExp])[] = [
  ['id', /^(card|puzzle)?id$|^card$/],
  ['number', /^(card)?(number|no|nr)$/],
  ['color', /^colou?r$/],
  ['points', /^(points?|pts|score|vp)$/],
  ['reward', /^(reward|piece|rewardpiece)$/],
  ['rows', /^(rows?|shape|pattern|grid)\d*$|^[rp][1-5]$/],
];

const NEEDED: readonly (readonly [Column, cause: Phrase])[] = [
  ['points', phrase('no column gives the points. Head one "points".')],
  ['reward', phrase('no column gives the reward. Head one "reward".')],
  ['rows', phrase('no column gives the drawing. Head one "rows", or five "row 1" to "row 5".')],
];

function columnsOf(headings: readonly string[]): (Column | undefined)[] {
  const names = headings.map((heading) => heading.toLowerCase().replace(/[^\p{L}\d]/gu, ''));
  let last: Column | undefined;
  const columns = names.map((name, index) => {
    // A heading such as "rows" may stand over several columns.
    if (tidyCell(headings[index]!) !== '' || last !== 'rows')
      last = HEADINGS.find(([, pattern]) => pattern.test(name))?.[0];
    return last;
  });
  // Beside a column of the reward, one that is headed so holds notes.
  const plural = columns.includes('reward') ? -1 : names.indexOf('rewards');
  return plural < 0 ? columns : columns.with(plural, 'reward');
}

function hasAllNeeded(columns: SheetHeader['columns']): boolean {
  return NEEDED.every(([name]) => columns.includes(name));
}

export function hasPointsHeading(cells: readonly string[]): boolean {
  return columnsOf(cells).includes('points');
}

function headerOf(index: number, separator: string, cells: readonly string[]): SheetHeader {
  let [heading, rank] = ['', 0];
  return {
    index,
    separator,
    headings: cells.map((cell) => (heading = tidyCell(cell).replace(/^"(.*)"$/, '$1') || heading)),
    columns: columnsOf(cells),
    ranks: cells.map((cell) => (rank = Number(/\d+/.exec(cell)?.[0] ?? rank))),
  };
}

function findHeader(
  text: string,
  isHeader: (columns: SheetHeader['columns'], cells: readonly string[]) => boolean,
): SheetHeader | null {
  for (const [index, line] of text.split('\n').entries()) {
    if (!/reward|piece|point|pts|score|vp|colou?r/i.test(line) || /[{[]\s*["“]/.test(line)) continue;
    const separator = SEPARATORS.find((each) => isHeader(columnsOf(line.split(each)), line.split(each)));
    if (separator) return headerOf(index, separator, line.split(separator));
  }
  return null;
}

/** The first line that names the columns of the points, the reward and the drawing. One that says “rewards” may be a title. */
export function findSheetHeader(text: string): SheetHeader | null {
  const isSingular = (columns: SheetHeader['columns'], cells: readonly string[]): boolean =>
    hasAllNeeded(columns) && !/rewards/i.test(cells[columns.indexOf('reward')]!);
  return findHeader(text, isSingular) ?? findHeader(text, hasAllNeeded);
}

/** The first line that names some of a deck's columns, so that the file can be told which it lacks. */
export function findPartOfHeader(text: string): SheetHeader | null {
  return findHeader(text, (columns) => new Set(columns.filter(Boolean)).size >= 2);
}

/** Throws unless each part of a card has one column. */
export function checkHeader({ columns, headings }: SheetHeader, place: Phrase): void {
  const lacking = NEEDED.filter(([name]) => !columns.includes(name));
  if (lacking.length > 0) {
    const told = lacking.map(([, cause]) => located(place, cause));
    const unread = [...new Set(headings.filter((heading, column) => heading && !columns[column]))];
    if (unread.length > 0)
      told.push(phrase('Not read: {headings}.', { headings: joined(unread.slice(0, 10).map(quote), ', ') }));
    throw new InputError('bad-header', joined(told, ' '));
  }
  const second = columns.findIndex(
    (name, column) => name && name !== 'rows' && columns.indexOf(name) < column,
  );
  if (second < 0) return;
  const part = columns[second]!;
  throw deckError(
    'bad-header',
    place,
    phrase(
      'two columns give the {part, select, id {id} number {number} color {color} points {points} other {reward}}: {first} and {second}.',
      { part, first: quote(headings[columns.indexOf(part)]), second: quote(headings[second]) },
    ),
  );
}
