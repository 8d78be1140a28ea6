import { printable } from '@turnsmith/core';

import stringWidth from 'fast-string-width';

const ONE_COLUMN_EACH = /^[ -~·»×’‹›•…←-↓\u2500-\u25cf\u2800-\u28ff]*$/;
const GRAPHEMES = new Intl.Segmenter();

export interface Glyph {
  readonly text: string;
  readonly width: number;
}

/** What a terminal shows of a text, one character at a time, with no control code left in it. */
export function glyphsOf(text: string): Glyph[] {
  if (ONE_COLUMN_EACH.test(text)) return text.split('').map((one) => ({ text: one, width: 1 }));
  return Array.from(GRAPHEMES.segment(printable(text)), ({ segment }) => ({
    text: segment,
    width: stringWidth(segment),
  })).filter(({ width }) => width > 0);
}

export function widthOf(text: string): number {
  return glyphsOf(text).reduce((sum, { width }) => sum + width, 0);
}

/** The text, printable, and ended with `…` if it is wider than `columns`. */
export function clip(text: string, columns: number): string {
  // No glyph that fits is this long, and a name from a file can be megabytes.
  const start = printable(text.slice(0, 32 * (columns + 1)));
  if (widthOf(start) <= columns) return start;
  let used = 0;
  const kept = glyphsOf(start).filter(({ width }) => (used += width) < columns);
  return `${kept.map((glyph) => glyph.text).join('')}…`;
}

export function wrap(text: string, columns: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(`${last} ${word}`) <= columns) lines[lines.length - 1] += ` ${word}`;
    else lines.push(clip(word, columns));
  }
  return lines;
}

/** Lines up rows in columns: the first `textColumns` to the left, and the rest, which are numbers, to the right. */
export function tabulate(rows: readonly (readonly (string | number)[])[], textColumns: number): string[] {
  const cells = rows.map((row) => row.map(String));
  const widths = cells[0]!.map((_, column) => Math.max(...cells.map((row) => widthOf(row[column]!))));
  const align = (cell: string, column: number): string => {
    const padding = ' '.repeat(widths[column]! - widthOf(cell));
    return column < textColumns ? cell + padding : padding + cell;
  };
  return cells.map((row) => row.map(align).join('  ').trimEnd());
}

/** Rows as the lines of a table: the first column to the left, the others to the right. */
export function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  return rows.map((row) =>
    row
      .map((cell, column) => (column === 0 ? cell.padEnd(widths[0]!) : cell.padStart(widths[column]!)))
      .join('  '),
  );
}
