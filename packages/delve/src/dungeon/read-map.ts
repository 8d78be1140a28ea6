// Only these two take a file's bytes. They stand apart, so that a program which only plays bundles no decoder.
import { unwrapText } from '@turnsmith/core';
import { cellsWith, readTextGrid } from '../cells/text-grid.js';
import { CellSpace } from './cell-space.js';
import { parseMap } from './parse-map.js';

/** A map as its rows, as one text, or as the bytes of a text file. */
export type MapText = readonly string[] | string | Uint8Array;

const DIGITS = '0123456789';

function textOf(source: MapText): string {
  const isFile = typeof source === 'string' || ArrayBuffer.isView(source);
  return unwrapText(isFile ? source : source.join('\n'));
}

/**
 * Checks a dungeon in text form and returns its rows. A title, comments and what editors do to text do not matter.
 * Throws an `InputError` that names the row and column of the first fault.
 * @example
 * readMap('#@.x>#'); // Row 1, column 4: unknown character "x". Use one of # . @ > k c m
 */
export function readMap(map: MapText): string[] {
  return parseMap(textOf(map));
}

/**
 * Reads a text in which each digit names a room and `.` is rock. Rooms are added in the order of their digits.
 * @example
 * readLayout(['11..2', '11..2']).rooms.length; // 2
 */
export function readLayout(layout: MapText): CellSpace {
  const { rows } = readTextGrid(textOf(layout), `.${DIGITS}`);
  const space = new CellSpace({ width: rows[0]!.length, height: rows.length });
  for (const digit of DIGITS) {
    const cells = cellsWith(rows, digit);
    if (cells.length > 0) space.addRoom('drawn', cells);
  }
  return space;
}
