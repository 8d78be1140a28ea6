import { phrase } from '@turnsmith/core';
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { atRow, deckError } from './check-deck.js';

// This build needs no Buffer, so the same one runs in Node and in a browser.

/** One row of a spreadsheet, which a quoted cell can spread over several lines of its file. */
export interface SheetRow {
  /** As the spreadsheet shows it, from 1. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** The parser builds an error for each row of another length than the first, so a million would take most of a minute. */
const MAX_UNEVEN_ROWS = 20_000;

export function tidyCell(cell: string): string {
  return cell.replace(/\p{Cf}/gu, '').trim();
}

/** Splits CSV text, whose first row has the number `first`, and hands over each row that is not blank. */
export function forEachSheetRow(
  text: string,
  separator: string,
  first: number,
  onRow: (row: SheetRow) => void,
): void {
  let rowsRead = 0;
  try {
    parse(text, {
      delimiter: separator,
      record_delimiter: '\n',
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      on_record(cells, { empty_lines: blanks, invalid_field_length: unevenRows }) {
        const number = first + rowsRead++ + blanks;
        if (unevenRows > MAX_UNEVEN_ROWS)
          throw deckError(
            'too-many-rows',
            atRow(number),
            phrase('more than 20,000 rows differ in length. Delete those that hold no card.'),
          );
        onRow({ number, cells: cells.map(tidyCell) });
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const place = atRow(first + rowsRead + Number(error.empty_lines));
    throw deckError('bad-cell', place, phrase('a cell lacks its closing quotation mark.'));
  }
}

/** The row in which the line with this index starts. What stands above a header need not be CSV, so it is not parsed. */
export function rowOfLine(lines: readonly string[], index: number): number {
  const above = lines.slice(0, index).map((line) => `${line}\n`);
  const withoutQuotedCells = above.join('').replaceAll(/(?<=^|[,;\t\n"])"[^"]*"(?=[,;\t\n"])/g, '');
  return withoutQuotedCells.split('\n').length;
}
