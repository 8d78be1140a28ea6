import { deckError } from './check-deck.js';

/** One row of a spreadsheet, which a quoted cell can spread over several lines of its file. */
export interface SheetLine {
  /** From 1. */
  readonly number: number;
  readonly cells: readonly string[];
}

export const SEPARATORS: readonly string[] = [',', ';', '\t', '|'];

export function tidyCell(cell: string): string {
  return cell.replace(/\p{Cf}/gu, '').trim();
}

/** Splits CSV text, whose first line has the number `first`. */
export function* sheetLines(text: string, separator: string, first: number): Generator<SheetLine> {
  const cell = new RegExp(
    `(?: *"((?:[^"]*"")*[^"]*)" *|(?! *")([^${separator}\\n]*))([${separator}\\n]|$)`,
    'y',
  );
  let cells: string[] = [];
  for (let number = first, next = first; ;) {
    const [whole, quoted, bare, end] = cell.exec(text) ?? [];
    if (whole === undefined)
      throw deckError('bad-cell', `Line ${next}`, 'a cell lacks its closing quotation mark.');
    cells.push(tidyCell(quoted?.replaceAll('""', '"') ?? bare!));
    next += whole.split('\n').length - 1;
    if (end === separator) continue;
    yield { number, cells };
    if (end === '') return;
    [cells, number] = [[], next];
  }
}
