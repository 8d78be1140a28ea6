import { cellsOf, maskOf, maskOfRows, SIDE } from './mask.js';
import { PIECES, type Piece } from './pieces.js';

/** Cells (row × 5 + column) in rising order, pushed into the top left corner of a card. */
export type Shape = readonly number[];

const DRAWINGS: Readonly<Record<Piece, readonly string[]>> = {
  O1: ['.'],
  I2: ['..'],
  I3: ['...'],
  L2: ['.#', '..'],
  I4: ['....'],
  O2: ['..', '..'],
  L3: ['...', '.##'],
  Z: ['..#', '#..'],
  T: ['...', '#.#'],
};

const rowOf = (cell: number): number => Math.floor(cell / SIDE);
const columnOf = (cell: number): number => cell % SIDE;

/** The shape that some cells of a card make. */
export function shapeOf(cells: readonly number[]): Shape {
  const corner = Math.min(...cells.map(rowOf)) * SIDE + Math.min(...cells.map(columnOf));
  return cellsOf(maskOf(cells) >> corner);
}

/** A shape turned a quarter clockwise. */
export function rotateShape(shape: Shape): Shape {
  return shapeOf(shape.map((cell) => columnOf(cell) * SIDE + SIDE - 1 - rowOf(cell)));
}

/** A shape mirrored left to right. */
export function flipShape(shape: Shape): Shape {
  return shapeOf(shape.map((cell) => rowOf(cell) * SIDE + SIDE - 1 - columnOf(cell)));
}

export function variantsOf(shape: Shape): Shape[] {
  const variants = new Map<number, Shape>();
  for (let variant of [shapeOf(shape), flipShape(shape)]) {
    for (let turns = 0; turns < 4; turns++, variant = rotateShape(variant)) {
      variants.set(maskOf(variant), variant);
    }
  }
  return [...variants.values()];
}

/** Each distinct way that a piece can lie. The first is how it is usually drawn. */
export function orientationsOf(piece: Piece): Shape[] {
  return variantsOf(cellsOf(maskOfRows(DRAWINGS[piece])));
}

function positionsOf(shape: Shape): number[] {
  const [bottom, right] = [Math.max(...shape.map(rowOf)), Math.max(...shape.map(columnOf))];
  const masks: number[] = [];
  for (let row = 0; row + bottom < SIDE; row++) {
    for (let column = 0; column + right < SIDE; column++) masks.push(maskOf(shape) << (row * SIDE + column));
  }
  return masks;
}

/** Every mask that a piece can cover on a card. */
export const PLACEMENTS: ReadonlyMap<Piece, readonly number[]> = new Map(
  PIECES.map((piece) => [piece, orientationsOf(piece).flatMap(positionsOf)]),
);

/** The piece that covers exactly a mask. */
export const PIECE_BY_MASK: ReadonlyMap<number, Piece> = new Map(
  PIECES.flatMap((piece) => PLACEMENTS.get(piece)!.map((mask) => [mask, piece] as const)),
);
