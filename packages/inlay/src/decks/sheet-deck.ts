import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { SIDE } from '../board/mask.js';
import type { Puzzle } from '../board/puzzle.js';
import { tidyCard } from './card-fields.js';
import { checkCardCount, checkDeck, deckError } from './check-deck.js';
import { WHOLE_DRAWING } from './text-deck.js';

// This build needs no Buffer, so the same one runs in Node and in a browser.

/** One row of a spreadsheet, which a quoted cell can spread over several lines of its file. */
interface SheetLine {
  /** From 1. */
  readonly number: number;
  readonly cells: readonly string[];
}

const SEPARATORS: readonly string[] = [',', ';', '\t', '|'];

/** The parser builds an error for each row of another length than the first, so a million would take most of a minute. */
const MAX_UNEVEN_ROWS = 20_000;

function tidyCell(cell: string): string {
  return cell.replace(/\p{Cf}/gu, '').trim();
}

/** Splits CSV text, whose first line has the number `first`, and hands over each row that is not blank. */
function forEachSheetLine(
  text: string,
  separator: string,
  first: number,
  onLine: (line: SheetLine) => void,
): void {
  // The parser tells where a row ends. The next starts after that, and after the blank lines skipped since.
  let last = { lines: 0, blanks: 0 };
  const startOfRow = (blanks: number): number => first + last.lines + blanks - last.blanks;
  try {
    parse(text, {
      delimiter: separator,
      record_delimiter: '\n',
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      on_record(cells, { lines, empty_lines: blanks, invalid_field_length: unevenRows }) {
        const number = startOfRow(blanks);
        if (unevenRows > MAX_UNEVEN_ROWS)
          throw deckError(
            'too-many-rows',
            `Line ${number}`,
            'more than 20,000 rows differ in length. Delete those that hold no card.',
          );
        onLine({ number, cells: cells.map(tidyCell) });
        last = { lines, blanks };
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const place = `Line ${startOfRow(Number(error.empty_lines))}`;
    throw deckError('bad-cell', place, 'a cell lacks its closing quotation mark.');
  }
}

type Column = 'id' | 'number' | 'color' | 'points' | 'reward' | 'rows';

/** The header of a spreadsheet with one card a row. */
export interface SheetHeader {
  /** From 0. */
  readonly index: number;
  readonly separator: string;
  /** `undefined` for a column of notes. */
  readonly columns: readonly (Column | undefined)[];
  /** For each column, the number in its heading, by which `row 2` comes before `row 3` wherever it stands. */
  readonly ranks: readonly number[];
}

/** Matched against a heading's letters and digits, in lower case. */
const HEADINGS: readonly (readonly [Column, RegExp])[] = [
  ['id', /^(card|puzzle)?id$|^card$/],
  ['number', /^(card)?(number|no|nr)$/],
  ['color', /^colou?r$/],
  ['points', /^(points?|pts|score|vp)$/],
  ['reward', /^(reward|piece|rewardpiece)$/],
  ['rows', /^(rows?|shape|pattern|grid)\d*$|^[rp][1-5]$/],
];

function columnsOf(headings: readonly string[]): (Column | undefined)[] {
  let last: Column | undefined;
  return headings.map((heading) => {
    const name = heading.toLowerCase().replace(/[^\p{L}\d]/gu, '');
    // A heading such as "rows" may stand over several columns.
    if (tidyCell(heading) !== '' || last !== 'rows')
      last = HEADINGS.find(([, pattern]) => pattern.test(name))?.[0];
    return last;
  });
}

function ranksOf(headings: readonly string[]): number[] {
  let rank = 0;
  return headings.map((heading) => (rank = Number(/\d+/.exec(heading)?.[0] ?? rank)));
}

/** The first line that names the columns of the points, the reward and the rows. */
export function findSheetHeader(text: string): SheetHeader | null {
  for (const [index, line] of text.split('\n').entries()) {
    if (!/reward|piece/i.test(line) || /[{[]\s*["“]/.test(line)) continue;
    for (const separator of SEPARATORS) {
      const columns = columnsOf(line.split(separator));
      if ((['points', 'reward', 'rows'] as const).every((name) => columns.includes(name)))
        return { index, separator, columns, ranks: ranksOf(line.split(separator)) };
    }
  }
  return null;
}

/** The rows of a card, whether they have a cell each, share one, or have a cell for each square. */
function rowsOf(cells: readonly string[]): string[] {
  const filled = cells.map((cell) => cell.replaceAll('…', '...')).filter((cell) => cell !== '');
  if (filled.length === SIDE) return filled;
  const parts = filled
    .join(' ')
    .split(/[\s/|,;]+/)
    .filter((part) => part !== '');
  const isUnbroken = parts.length === 1 || parts.every((part) => part.length === 1);
  return isUnbroken ? (parts.join('').match(/.{1,5}/g) ?? []) : parts;
}

/** Not an empty row, a comment, the rule of a Markdown table or the header once more. */
function holdsCard({ cells }: SheetLine, header: SheetHeader): boolean {
  if (cells.every((cell) => /^[-:]*$/.test(cell))) return false;
  if (/^(\/\/|#\s*\p{L})/u.test(cells[0]!) && !WHOLE_DRAWING.test(cells.join(' '))) return false;
  return cells[header.columns.indexOf('points')]?.match(/^\d/) ? true : !columnsOf(cells).includes('points');
}

function cardOf({ cells }: SheetLine, { columns, ranks }: SheetHeader, ordinal: number): unknown {
  const cell = (name: Column): string | undefined => cells[columns.indexOf(name)];
  const id = cell('id');
  const color = cell('color') ?? id?.match(/^[WB](?=\s*\d)/i)?.[0];
  const number = cell('number')?.replace(/^0+(?=\d)/, '') ?? ordinal;
  const drawing = cells
    .map((text, index) => ({ text, column: Math.min(index, columns.length - 1) }))
    .filter(({ column }) => columns[column] === 'rows')
    .sort((a, b) => ranks[a.column]! - ranks[b.column]!);
  return tidyCard({
    id: id ?? `${color?.charAt(0).toUpperCase()}${number}`,
    color,
    points: cell('points'),
    reward: cell('reward'),
    rows: rowsOf(drawing.map(({ text }) => text)),
  });
}

export function readSheetDeck(text: string, header: SheetHeader): Puzzle[] {
  const lines = text.split('\n');
  const above = lines.slice(0, header.index).findIndex((line) => WHOLE_DRAWING.test(line));
  if (above >= 0) throw deckError('no-header', `Line ${above + 1}`, 'this card stands above the header.');
  const twice = header.columns.find(
    (name, column) => name && name !== 'rows' && header.columns.indexOf(name) < column,
  );
  if (twice) throw deckError('bad-header', `Line ${header.index + 1}`, `two columns give the ${twice}.`);

  const cards: SheetLine[] = [];
  const body = lines.slice(header.index + 1).join('\n');
  forEachSheetLine(body, header.separator, header.index + 2, (line) => {
    if (holdsCard(line, header)) checkCardCount(cards.push(line), `Line ${line.number}`);
  });
  return checkDeck(
    cards.map((line, index) => cardOf(line, header, index + 1)),
    (index) => `Line ${cards[index]!.number}`,
  );
}
