// This build needs no Buffer, so the same one runs in Node and in a browser.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { deckError } from './check-deck.js';

/** One row of a spreadsheet, which a quoted cell can spread over several lines of its file. */
export interface SheetLine {
  /** From 1. */
  readonly number: number;
  readonly cells: readonly string[];
}

export const SEPARATORS: readonly string[] = [',', ';', '\t', '|'];

/** The parser builds an error for each row of another length than the first, so a million would take most of a minute. */
const MAX_UNEVEN_ROWS = 20_000;

export function tidyCell(cell: string): string {
  return cell.replace(/\p{Cf}/gu, '').trim();
}

/** Splits CSV text, whose first line has the number `first`, and hands over each row that is not blank. */
export function forEachSheetLine(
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
