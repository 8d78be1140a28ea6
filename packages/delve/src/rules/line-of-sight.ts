import { cellKey, type Cell } from '../cells/cell.js';
import type { CellTest } from '../cells/flood.js';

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
