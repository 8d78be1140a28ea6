export const SIDE = 5;

export const rowOf = (cell: number): number => Math.floor(cell / SIDE);
export const columnOf = (cell: number): number => cell % SIDE;

/** The rows and columns that some cells span. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function boundsOf(cells: readonly number[]): Bounds {
  const [columns, rows] = [cells.map(columnOf), cells.map(rowOf)];
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  return { left, top, width: Math.max(...columns) - left + 1, height: Math.max(...rows) - top + 1 };
}

/** A side of a cell, walked clockwise: from a grid point, one step along `dx, dy`. */
interface Edge {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
}

function borderOf(cells: readonly number[]): Edge[] {
  const has = (x: number, y: number): boolean => x >= 0 && x < SIDE && cells.includes(y * SIDE + x);
  return cells.flatMap((cell) => {
    const [x, y] = [columnOf(cell), rowOf(cell)];
    return [
      { x, y, dx: 1, dy: 0 },
      { x: x + 1, y, dx: 0, dy: 1 },
      { x: x + 1, y: y + 1, dx: -1, dy: 0 },
      { x, y: y + 1, dx: 0, dy: -1 },
    ].filter(({ dx, dy }) => !has(x + dy, y - dx));
  });
}

/** Turning right first keeps apart two cells that touch only at a corner. */
function edgeAfter(edges: readonly Edge[], { x, y, dx, dy }: Edge): Edge {
  const options = edges.filter((edge) => edge.x === x + dx && edge.y === y + dy);
  return options.find((edge) => edge.dx === -dy && edge.dy === dx) ?? options[0]!;
}

/**
 * One SVG path around some cells, in cell units, drawn `inset` inside them and with rounded corners. It is moved
 * by `right` and `down` here because each transform in a picture costs the browser time in every frame of a drag.
 */
export function outline(
  cells: readonly number[],
  inset: number,
  radius: number,
  right = 0,
  down = 0,
): string {
  const edges = borderOf(cells);
  const left = new Set(edges);
  const point = (x: number, y: number): string => `${+(x + right).toFixed(3)} ${+(y + down).toFixed(3)}`;
  let path = '';
  for (const first of left) {
    let command = 'M';
    for (let edge = first; left.delete(edge);) {
      const next = edgeAfter(edges, edge);
      if (next.dx !== edge.dx) {
        const x = next.x - (edge.dy + next.dy) * inset;
        const y = next.y + (edge.dx + next.dx) * inset;
        const before = point(x - edge.dx * radius, y - edge.dy * radius);
        path += `${command}${before}Q${point(x, y)} ${point(x + next.dx * radius, y + next.dy * radius)}`;
        command = 'L';
      }
      edge = next;
    }
    path += 'Z';
  }
  return path;
}

/** The lines between neighbouring cells. */
export function seams(cells: readonly number[]): string {
  return cells
    .map((cell) => {
      const [x, y] = [columnOf(cell), rowOf(cell)];
      const above = cells.includes(cell - SIDE) ? `M${x} ${y}h1` : '';
      return x > 0 && cells.includes(cell - 1) ? `${above}M${x} ${y}v1` : above;
    })
    .join('');
}
