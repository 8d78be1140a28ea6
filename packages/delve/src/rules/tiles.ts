import { sameCell, type Cell } from '../cells/cell.js';
import type { DelveBoard, Monster, Tile } from './types.js';

export const UNSEEN = ' ';

export const CHARACTERS: Record<Tile, string> = {
  rock: '#',
  floor: '.',
  goal: '>',
  key: 'k',
  closedChest: 'c',
  openChest: 'o',
  emptyChest: 'e',
};

const TILES = new Map(Object.entries(CHARACTERS).map(([tile, character]) => [character, tile as Tile]));

/** The tile at `cell`, or `null` if the hero has never seen it. Everything beyond the map is rock. */
export function tileAt({ tiles }: Pick<DelveBoard, 'tiles'>, { x, y }: Cell): Tile | null {
  return TILES.get(tiles[y]?.[x] ?? CHARACTERS.rock) ?? null;
}

/** The monster at `cell`, if any. */
export function monsterAt({ monsters }: Pick<DelveBoard, 'monsters'>, cell: Cell): Monster | undefined {
  return monsters.find((monster) => sameCell(monster, cell));
}

/** Shares every other row, which keeps a move cheap on a large map. */
export function withCharacter(rows: readonly string[], { x, y }: Cell, character: string): readonly string[] {
  const row = rows[y]!;
  return row[x] === character ? rows : rows.with(y, row.slice(0, x) + character + row.slice(x + 1));
}

export function cellOf({ x, y }: Cell): Cell {
  return { x, y };
}
