import { tileAt, type Cell, type CellTest, type DelveView, type Tile } from '@turnsmith/delve';

/** SVG units in a tile. */
export const TILE = 100;

export const SIDES = ['north', 'east', 'south', 'west'] as const;

/** A rectangle of tiles. */
export interface Area extends Cell {
  readonly width: number;
  readonly height: number;
}

/** One SVG path over all the tiles of `area` that pass `test`, so that a thousand tiles cost one element. */
export function outline(area: Area, test: CellTest, top: number = 0, height: number = TILE - top): string {
  let path = '';
  for (let y = area.y; y < area.y + area.height; y++) {
    let run = 0;
    for (let x = area.x; x <= area.x + area.width; x++) {
      if (x < area.x + area.width && test({ x, y })) {
        run++;
      } else if (run > 0) {
        path += `M${x * TILE} ${y * TILE + top}v${height}h${-run * TILE}v${-height}z`;
        run = 0;
      }
    }
  }
  return path;
}

export function cellsOf(area: Area): Cell[] {
  return Array.from({ length: area.width * area.height }, (_, index) => ({
    x: area.x + (index % area.width),
    y: area.y + Math.floor(index / area.width),
  }));
}

export function wholeMap({ tiles }: Pick<DelveView, 'tiles'>): Area {
  return { x: 0, y: 0, width: tiles[0]!.length, height: tiles.length };
}

/** The smallest area that holds every seen tile. Work bounded by it grows with the exploring, not the map. */
export function knownArea({ tiles }: Pick<DelveView, 'tiles'>): Area {
  const rows = tiles
    .map((row, y) => ({ y, start: row.search(/\S/), end: row.trimEnd().length }))
    .filter(({ end }) => end > 0);
  const x = Math.min(...rows.map(({ start }) => start));
  const y = rows[0]!.y;
  return { x, y, width: Math.max(...rows.map(({ end }) => end)) - x, height: rows.at(-1)!.y + 1 - y };
}

export function overlap(a: Area, b: Area): Area {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.min(a.y + a.height, b.y + b.height) - y };
}

export function isGround(tile: Tile | null): boolean {
  return tile !== null && tile !== 'rock';
}

/** The known tiles that have something on them. */
export function thingsIn(
  view: Pick<DelveView, 'tiles'>,
  area: Area = knownArea(view),
): { cell: Cell; tile: Tile }[] {
  return cellsOf(area).flatMap((cell) => {
    const tile = tileAt(view, cell);
    return tile && isGround(tile) && tile !== 'floor' ? [{ cell, tile }] : [];
  });
}

export function keyOf({ x, y }: Cell): string {
  return `${x},${y}`;
}

export function placeAt({ x, y }: Cell): string {
  return `translate(${x * TILE}px, ${y * TILE}px)`;
}

/** The tile under a pointer, given an element that covers `across` tiles from the map's top left corner. */
export function cellUnder(
  pointer: { clientX: number; clientY: number },
  element: Element,
  across: number,
): Cell {
  const { left, top, width } = element.getBoundingClientRect();
  const size = width / across;
  return { x: Math.floor((pointer.clientX - left) / size), y: Math.floor((pointer.clientY - top) / size) };
}
