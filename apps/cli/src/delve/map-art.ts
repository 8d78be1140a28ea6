import { tileAt, type Cell, type DelveView, type Tile, type TracedStep } from '@turnsmith/delve';
import type { Area, Canvas, Span } from '../terminal/canvas.js';
import { ACCENT, BAD, FAINT, GOOD, type Style } from '../terminal/palette.js';

export interface MapScene {
  readonly view: DelveView;
  readonly path: readonly TracedStep[];
  readonly reach: readonly Cell[];
  readonly cursor: Cell | null;
}

const LIT_FLOOR = 237;
const REMEMBERED_FLOOR = 234;
const REACHABLE_FLOOR = 22;
const PATH_FLOOR = 25;
const HERO: Style = { fg: 231, bold: true };
const PATH: Style = { fg: 231, bg: PATH_FLOOR };
const THINGS: Readonly<Record<Exclude<Tile, 'rock' | 'floor'>, Span>> = {
  goal: ['> ', { fg: 51, bold: true }],
  key: ['k ', ACCENT],
  closedChest: ['c ', { fg: 214, bold: true }],
  openChest: ['$ ', ACCENT],
  emptyChest: ['_ ', { fg: 137 }],
};

const keyOf = ({ x, y }: Cell): string => `${x},${y}`;

function groundSpan(tile: Tile, isLit: boolean, isReachable: boolean, isOnPath: boolean): Span {
  if (tile === 'rock') return isLit ? ['██', { fg: 137, bg: 137 }] : ['▒▒', { fg: 240, bg: 237 }];
  const unmarked = isLit ? LIT_FLOOR : REMEMBERED_FLOOR;
  const bg = isOnPath ? PATH_FLOOR : isReachable ? REACHABLE_FLOOR : unmarked;
  const floor: Span = isReachable ? ['+ ', GOOD] : ['· ', isLit ? { fg: 180 } : FAINT];
  const [text, style] = tile !== 'floor' ? THINGS[tile] : isOnPath ? ['  '] : floor;
  return [text, { ...style, bg }];
}

/** The first tile in sight on one axis: the focus stays in the middle, but a small map stands still. */
function cameraStart(focus: number, visible: number, length: number): number {
  if (length <= visible) return -((visible - length) >> 1);
  return focus - (visible >> 1);
}

/** Two columns to a tile. */
export function drawMap(canvas: Canvas, area: Area, { view, path, reach, cursor }: MapScene): void {
  const [columns, rows] = [area.width >> 1, area.height];
  const focus = cursor ?? view.hero;
  const [left, top] = [cameraStart(focus.x, columns, view.width), cameraStart(focus.y, rows, view.height)];
  const put = (cell: Cell, [text, style]: Span, offset = 0): void => {
    const [x, y] = [cell.x - left, cell.y - top];
    if (x >= 0 && y >= 0 && x < columns && y < rows)
      canvas.write(area.x + 2 * x + offset, area.y + y, text, style);
  };
  const [lit, reachable] = [new Set(view.lit.map(keyOf)), new Set(reach.map(keyOf))];
  const walked = new Set(path.map(({ cell }) => keyOf(cell)));
  for (let y = Math.max(0, top); y < Math.min(view.height, top + rows); y++) {
    for (let x = Math.max(0, left); x < Math.min(view.width, left + columns); x++) {
      const cell = { x, y };
      const tile = tileAt(view, cell);
      if (tile)
        put(
          cell,
          groundSpan(tile, lit.has(keyOf(cell)), reachable.has(keyOf(cell)), walked.has(keyOf(cell))),
        );
    }
  }
  for (const monster of view.monsters) put(monster, [monster.rest > 0 ? 'mz' : 'M ', BAD]);
  put(view.hero, ['@ ', HERO]);
  // The mark takes a tile's second column, so what stands there stays in sight.
  for (const [index, { cell, refused }] of path.entries()) {
    const mark = refused ? '×' : path.length <= view.stepsLeft ? String(index + 1) : '•';
    put(cell, [mark, refused ? { ...HERO, bg: 160 } : PATH], 1);
  }
  if (cursor) put(cursor, ['◄', { fg: 16, bg: ACCENT.fg, bold: true }], 1);
}

/** The dots of a braille character, by row and column. */
const DOTS = [
  [1, 8],
  [2, 16],
  [4, 32],
  [64, 128],
];

/** The known floor at eight tiles to a character, or fewer dots than tiles if the dungeon is too large. */
export function drawMinimap(canvas: Canvas, area: Area, view: DelveView): void {
  const scale = Math.ceil(Math.max(view.width / (2 * area.width), view.height / (4 * area.height)));
  const x = area.x + ((area.width - Math.ceil(view.width / scale / 2)) >> 1);
  const y = area.y + ((area.height - Math.ceil(view.height / scale / 4)) >> 1);
  const dots = new Map<number, number>();
  const marks: [Cell, Span][] = [];
  for (const [row, tiles] of view.tiles.entries()) {
    for (const { index: column } of tiles.matchAll(/[^ #]/g)) {
      const [dotX, dotY] = [Math.floor(column / scale), Math.floor(row / scale)];
      const place = (dotY >> 2) * area.width + (dotX >> 1);
      dots.set(place, (dots.get(place) ?? 0) | DOTS[dotY % 4]![dotX % 2]!);
      const cell = { x: column, y: row };
      if (tileAt(view, cell) === 'goal') marks.push([cell, ['>', THINGS.goal[1]]]);
    }
  }
  for (const [place, bits] of dots)
    canvas.write(
      x + (place % area.width),
      y + Math.floor(place / area.width),
      String.fromCharCode(0x2800 + bits),
      { fg: 137 },
    );
  marks.push([view.hero, ['@', HERO]]);
  for (const [cell, [text, style]] of marks)
    canvas.write(x + Math.floor(cell.x / scale / 2), y + Math.floor(cell.y / scale / 4), text, style);
}
