import { InputError, phrase, type Phrase } from '@turnsmith/core';
import type { Cell } from './cell.js';

/** The most cells along one side of a map or a cell space. */
export const MAX_SIDE: number = 512;

export interface TextGrid {
  readonly rows: string[];
  /** Names a cell as an editor does: from 1, counting any other lines above the map. */
  readonly placeOf: (cell: Cell) => Phrase;
}

/** A row of a grid, and its line in the file, from 1. */
export interface GridLine {
  readonly number: number;
  readonly text: string;
}

/** Drops blank lines around the grid, and spaces after a row. */
function plainLines(file: string): GridLine[] {
  const lines = file.split('\n').map((line, index) => ({ number: index + 1, text: line.trimEnd() }));
  const isFilled = ({ text }: GridLine): boolean => text !== '';
  return lines.slice(lines.findIndex(isFilled), lines.findLastIndex(isFilled) + 1);
}

/** Reads a rectangle of the characters in `alphabet`. `linesOf` picks its rows out of the text. */
export function readTextGrid(
  file: string,
  alphabet: string,
  linesOf: (text: string) => GridLine[] = plainLines,
): TextGrid {
  const lines = linesOf(file);
  if (lines.length === 0) throw new InputError('empty-map', 'The map is empty.');

  const rows = lines.map(({ text }) => text);
  const width = rows[0]!.length;
  if (width > MAX_SIDE || rows.length > MAX_SIDE) {
    throw new InputError(
      'map-too-large',
      phrase('The map is {width} × {height} tiles, and the limit is {most} × {most}.', {
        width,
        height: rows.length,
        most: MAX_SIDE,
      }),
    );
  }

  const placeOf = ({ x, y }: Cell): Phrase =>
    phrase('Row {row}, column {column}', { row: lines[y]!.number, column: x + 1 });
  rows.forEach((row, y) => {
    const characters = Array.from(row);
    const x = characters.findIndex((character) => !alphabet.includes(character));
    if (x >= 0) {
      throw new InputError(
        'unknown-character',
        phrase('{place}: unknown character {character}. Use one of {known}', {
          place: placeOf({ x, y }),
          character: JSON.stringify(characters[x]),
          known: Array.from(alphabet).join(' '),
        }),
      );
    }
    if (row.length !== width) {
      const place = placeOf({ x: Math.min(row.length, width), y });
      throw new InputError(
        'ragged-rows',
        phrase('{place}: this row is {length} tiles long, but the first row is {width}.', {
          place,
          length: row.length,
          width,
        }),
      );
    }
  });
  return { rows, placeOf };
}

/** Every cell of `rows` that holds `character`, in reading order. */
export function cellsWith(rows: readonly string[], character: string): Cell[] {
  const cells: Cell[] = [];
  rows.forEach((row, y) => {
    for (let x = row.indexOf(character); x >= 0; x = row.indexOf(character, x + 1)) cells.push({ x, y });
  });
  return cells;
}
