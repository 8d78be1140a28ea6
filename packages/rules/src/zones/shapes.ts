/** The places of a board, which are numbered from 0. */
export interface Shape {
  /** What its places are. */
  readonly kind: 'square' | 'hex' | 'corner' | 'edge';
  /** For corners and edges: the cells that they lie between. */
  readonly between?: Shape;
  /** Every place, in order. */
  readonly places: readonly number[];
  /** Where a place is drawn, and how an edge is turned from level. Neighbouring cells are 1 apart, and `y` grows downwards. */
  pointOf(place: number): { readonly x: number; readonly y: number; readonly degrees?: number };
  /** What a player calls it, such as `c3`. */
  nameOf(place: number): string;
}

/** Squares, numbered row by row from the top left. */
export interface Grid extends Shape {
  readonly columns: number;
  readonly rows: number;
  /** The square so many columns to the right and rows down, or `undefined` off the board. */
  step(place: number, right: number, down: number): number | undefined;
}

/** A board of hexagons with their points up. Each of its three shapes makes a zone of its own. */
export interface Hexes {
  readonly cells: Shape;
  readonly corners: Shape;
  readonly edges: Shape;
  /** The cells that share an edge with a cell. */
  neighboursOf(cell: number): readonly number[];
  /** The six corners of a cell. */
  cornersOf(cell: number): readonly number[];
  /** The one to three cells that meet at a corner. */
  cellsAt(corner: number): readonly number[];
  /** The two or three edges that meet at a corner. */
  edgesAt(corner: number): readonly number[];
  /** The two corners of an edge. */
  endsOf(edge: number): readonly number[];
}

type Point = ReturnType<Shape['pointOf']>;

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/**
 * A square grid. A single row serves as a track, or as the spaces of a market.
 * @example
 * const SQUARES = grid(8, 8);
 * SQUARES.step(0, 1, 1); // 9
 */
export function grid(columns: number, rows = 1): Grid {
  if (![columns, rows].every((side) => Number.isInteger(side) && side > 0))
    throw new RangeError(`A grid cannot have ${columns} columns and ${rows} rows.`);
  const pointOf = (place: number): Point => ({ x: place % columns, y: Math.floor(place / columns) });
  const hasLetters = rows > 1 && columns <= LETTERS.length;
  return {
    kind: 'square',
    columns,
    rows,
    places: [...Array(columns * rows).keys()],
    pointOf,
    nameOf: (place) =>
      hasLetters ? `${LETTERS[place % columns]}${rows - pointOf(place).y}` : `${place + 1}`,
    step(place, right, down) {
      const column = (place % columns) + right;
      const next = place + down * columns + right;
      return column >= 0 && column < columns && next >= 0 && next < columns * rows ? next : undefined;
    },
  };
}

/** Counted in half a cell's width and a quarter of its height, every centre and corner lies on whole numbers. */
type Lattice = readonly [number, number];
const LATTICE = { width: 1 / 2, height: Math.sqrt(3) / 6 };
const AROUND: readonly Lattice[] = [
  [0, -2],
  [1, -1],
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
];

/** Numbers points in reading order, each once. */
function numbered(
  points: readonly Lattice[],
  kind: Shape['kind'],
): Shape & { placeAt(point: Lattice): number } {
  const sorted = [...new Map(points.map((point) => [point.join(), point])).values()].sort(
    ([x, y], [otherX, otherY]) => y - otherY || x - otherX,
  );
  const places = new Map(sorted.map((point, place) => [point.join(), place]));
  return {
    kind,
    places: [...sorted.keys()],
    pointOf: (place) => ({ x: sorted[place]![0] * LATTICE.width, y: sorted[place]![1] * LATTICE.height }),
    nameOf: (place) => `${kind} ${place + 1}`,
    placeAt: (point) => places.get(point.join())!,
  };
}

/** For each of `places`, the lists that name it. */
function inverseOf(lists: readonly (readonly number[])[], { places }: Shape): number[][] {
  return places.map((place) => [...lists.keys()].filter((index) => lists[index]!.includes(place)));
}

/**
 * A hexagon of hexagons, with `rings` rings round its centre: 7 cells for 1, and 19 for 2. Cells, corners and edges
 * are each numbered in reading order.
 */
export function hexes(rings: number): Hexes {
  if (!Number.isInteger(rings) || rings < 0) throw new RangeError(`A board cannot have ${rings} rings.`);
  const centres: Lattice[] = [];
  for (let row = -rings; row <= rings; row++) {
    const reach = 2 * rings - Math.abs(row);
    for (let x = -reach; x <= reach; x += 2) centres.push([x, 3 * row]);
  }
  const outlines = centres.map(([x, y]) => AROUND.map(([right, down]): Lattice => [x + right, y + down]));
  const sides = outlines.flatMap((outline) =>
    outline.map((point, index): [Lattice, Lattice] => [point, outline[(index + 1) % outline.length]!]),
  );
  const middleOf = ([[x, y], [endX, endY]]: [Lattice, Lattice]): Lattice => [(x + endX) / 2, (y + endY) / 2];

  const cells = numbered(centres, 'hex');
  const corners = numbered(outlines.flat(), 'corner');
  const edges = numbered(sides.map(middleOf), 'edge');
  const cornersOf = outlines.map((outline) => outline.map((point) => corners.placeAt(point)));
  const endsOf: number[][] = [];
  for (const side of sides) endsOf[edges.placeAt(middleOf(side))] = side.map((end) => corners.placeAt(end));
  const [cellsAt, edgesAt] = [inverseOf(cornersOf, corners), inverseOf(endsOf, corners)];
  const slopeOf = (edge: number): number => {
    const [one, other] = endsOf[edge]!.map((end) => corners.pointOf(end)) as [Point, Point];
    return Math.round((Math.atan((other.y - one.y) / (other.x - one.x)) * 180) / Math.PI);
  };
  const neighboursOf = cornersOf.map((around, cell) =>
    cells.places.filter((other) => other !== cell && around.some((at) => cellsAt[at]!.includes(other))),
  );
  return {
    cells,
    corners: { ...corners, between: cells },
    edges: {
      ...edges,
      between: cells,
      pointOf: (edge) => ({ ...edges.pointOf(edge), degrees: slopeOf(edge) }),
    },
    neighboursOf: (cell) => neighboursOf[cell] ?? [],
    cornersOf: (cell) => cornersOf[cell] ?? [],
    cellsAt: (corner) => cellsAt[corner] ?? [],
    edgesAt: (corner) => edgesAt[corner] ?? [],
    endsOf: (edge) => endsOf[edge] ?? [],
  };
}
