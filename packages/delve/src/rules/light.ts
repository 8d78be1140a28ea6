import { cellKey, type Cell } from '../cells/cell.js';
import type { CellTest } from '../cells/flood.js';
import type { Played } from './enter.js';
import { cellOf, CHARACTERS, tileAt, UNSEEN, withCharacter } from './tiles.js';
import type { DelveBoard, DelveEvent, DelveState } from './types.js';

/** Turns a depth away from the eye and an offset across into a step on the grid, for each quarter. */
const QUARTERS: readonly ((depth: number, across: number) => readonly [number, number])[] = [
  (depth, across) => [across, -depth],
  (depth, across) => [depth, across],
  (depth, across) => [across, depth],
  (depth, across) => [-depth, across],
];

/** Slopes are ratios of small whole numbers, so this only absorbs rounding where two are equal. */
const TOLERANCE = 1e-9;

/**
 * The cells within `radius` that can be seen from `eye`, by symmetric shadowcasting: a clear cell is seen
 * when its centre is, so two creatures always see each other or neither does. The eight around `eye` always are.
 */
export function cellsInSight(eye: Cell, radius: number, blocksLight: CellTest): Cell[] {
  const seen = new Map([[cellKey(eye), { x: eye.x, y: eye.y }]]);

  for (const quarter of QUARTERS) {
    const scan = (depth: number, from: number, to: number): void => {
      if (depth > radius) return;
      let beamStart: number | null = from;
      const first = Math.floor(depth * from + 0.5 + TOLERANCE);
      const last = Math.ceil(depth * to - 0.5 - TOLERANCE);
      for (let across = first; across <= last; across++) {
        const [dx, dy] = quarter(depth, across);
        const cell = { x: eye.x + dx, y: eye.y + dy };
        const isWall = blocksLight(cell);
        const isCentreLit = across >= depth * from - TOLERANCE && across <= depth * to + TOLERANCE;
        if ((isWall || isCentreLit) && dx * dx + dy * dy <= radius * (radius + 1))
          seen.set(cellKey(cell), cell);

        const edge = (across - 0.5) / depth;
        if (isWall && beamStart !== null && across > first) scan(depth + 1, beamStart, edge);
        beamStart = isWall ? null : (beamStart ?? edge);
      }
      if (beamStart !== null && first <= last) scan(depth + 1, beamStart, to);
    };
    scan(1, -1, 1);
  }
  return [...seen.values()];
}

/** The tiles in the hero's light. On a view, it goes no further than what is known. */
export function litCells(board: DelveBoard): Cell[] {
  const blocksLight = (cell: Cell): boolean => (tileAt(board, cell) ?? 'rock') === 'rock';
  return cellsInSight(board.hero, board.hero.light, blocksLight).filter(
    ({ x, y }) => (board.tiles[y]?.[x] ?? UNSEEN) !== UNSEEN,
  );
}

/** Remembers the lit tiles and notices the monsters on them. `discovered` says whether any of it is new. */
export function lookAround(state: DelveState): Played<DelveState> & { discovered: boolean } {
  const lit = litCells(state);
  const events: DelveEvent[] = [];
  let { known, sightings } = state;
  let sawNewTile = false;

  for (const cell of lit) {
    const character = state.tiles[cell.y]![cell.x]!;
    if (known[cell.y]![cell.x] === UNSEEN) {
      sawNewTile = true;
      if (character === CHARACTERS.goal) events.push({ type: 'goalSighted', at: cell });
    }
    known = withCharacter(known, cell, character);
  }

  const litKeys = new Set(lit.map(cellKey));
  const monsters = state.monsters.map((monster) => {
    const isLit = litKeys.has(cellKey(monster));
    if (isLit === monster.id > 0) return monster;
    if (isLit) events.push({ type: 'monsterSighted', at: cellOf(monster) });
    return { ...monster, id: isLit ? ++sightings : 0 };
  });

  // That a remembered tile holds no monster is news too, or undo would be a free way to scout.
  const wasLit = new Set(state.lit.map(cellKey));
  const relit = lit.some((cell) => !wasLit.has(cellKey(cell)) && tileAt(state, cell) !== 'rock');
  const discovered = sawNewTile || relit || sightings > state.sightings;
  const news = state.status === 'playing' ? events : [];
  return { board: { ...state, lit, known, monsters, sightings }, events: news, discovered };
}
