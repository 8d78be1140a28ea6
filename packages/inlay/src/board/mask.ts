// A mask is a set of cells in 25 bits. Bit n is cell n: row × 5 + column, from the top left.

export const SIDE = 5;
export const CELLS = 25;

export function maskOf(cells: readonly number[]): number {
  let mask = 0;
  for (const cell of cells) mask |= 1 << cell;
  return mask;
}

export function firstCell(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function cellsOf(mask: number): number[] {
  const cells: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) cells.push(firstCell(rest));
  return cells;
}

export function sizeOf(mask: number): number {
  let size = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) size++;
  return size;
}

/** The cells drawn as `.`. */
export function maskOfRows(rows: readonly string[]): number {
  let mask = 0;
  for (let row = 0; row < rows.length; row++) {
    const line = rows[row]!;
    for (let column = 0; column < line.length; column++) {
      if (line[column] === '.') mask |= 1 << (row * SIDE + column);
    }
  }
  return mask;
}
