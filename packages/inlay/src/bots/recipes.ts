import { CELLS, firstCell, sizeOf } from '../board/mask.js';
import { levelOf, PIECES } from '../board/pieces.js';
import { PLACEMENTS } from '../board/shapes.js';

/** A piece's index in `PIECES`. */
export type Kind = number;
/** A number of pieces for each kind. */
export type Counts = readonly number[];

/** One piece of a tiling. */
export interface TilingPiece {
  readonly kind: Kind;
  readonly level: number;
  readonly mask: number;
}

/** Pieces that exactly fill some cells, and one way in which they do. */
export interface Recipe {
  readonly counts: Counts;
  readonly tiles: readonly TilingPiece[];
}

/** Recipes by mask. They depend on nothing else, so keeping them between moves changes no move. */
export type RecipeBook = Map<number, readonly Recipe[]>;

/** Every place of every piece, largest piece first. */
export const TILES: readonly TilingPiece[] = PIECES.flatMap((piece, kind) =>
  PLACEMENTS.get(piece)!.map((mask) => ({ kind, level: levelOf(piece), mask })),
).reverse();

const PLENTY: Counts = PIECES.map(() => CELLS);
/** Bounds the work for each number of pieces, which matters from about 16 cells up. */
const STEPS = 2500;
const SPARE_PIECES = 2;
const BOOK_SIZE = 4000;

export function mix(hash: number, value: number): number {
  const bits = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + Math.imul(value + 1, 0x297a2d39);
  return Math.imul(bits ^ (bits >>> 13), 0x85ebca6b) >> 2;
}

export function fitsIn(counts: Counts, stock: Counts): boolean {
  return counts.every((count, kind) => count <= stock[kind]!);
}

/** Recipes for `open` out of `stock`, shortest first, up to `spare` pieces longer than the shortest. */
export function findRecipes(open: number, stock: Counts, spare: number = SPARE_PIECES): Recipe[] {
  const startingAt = Array.from({ length: CELLS }, (): TilingPiece[] => []);
  for (const tile of TILES) {
    if ((tile.mask & ~open) === 0 && stock[tile.kind]! > 0) startingAt[firstCell(tile.mask)]!.push(tile);
  }
  const recipes: Recipe[] = [];
  const counts = PIECES.map(() => 0);
  const tiles: TilingPiece[] = [];
  const seen = new Set<number>();

  function fill(rest: number, cells: number, pieces: number, used: number): void {
    const key = mix(used, rest);
    if (seen.size >= STEPS || seen.has(key)) return;
    seen.add(key);
    if (rest === 0) return void recipes.push({ counts: counts.slice(), tiles: tiles.slice() });
    for (const tile of startingAt[firstCell(rest)]!) {
      const { kind, level, mask } = tile;
      if (cells - level > 4 * (pieces - 1)) break;
      if ((mask & ~rest) !== 0 || cells - level < pieces - 1 || counts[kind]! >= stock[kind]!) continue;
      counts[kind]!++;
      tiles.push(tile);
      fill(rest & ~mask, cells - level, pieces - 1, (used + mix(0, kind)) | 0);
      tiles.pop();
      counts[kind]!--;
    }
  }

  const cells = sizeOf(open);
  if (stock.reduce((sum, count, kind) => sum + count * levelOf(PIECES[kind]!), 0) < cells) return [];
  const most = Math.min(
    cells,
    stock.reduce((sum, count) => sum + count),
  );
  for (let pieces = Math.ceil(cells / 4); pieces <= most; pieces++) {
    if (recipes[0] && pieces > recipes[0].tiles.length + spare) break;
    seen.clear();
    fill(open, cells, pieces, 0);
  }
  return recipes;
}

/** The short recipes for `open`, whatever pieces they take. */
export function lookUp(book: RecipeBook, open: number): readonly Recipe[] {
  let recipes = book.get(open);
  if (!recipes) {
    if (book.size >= BOOK_SIZE) book.clear();
    book.set(open, (recipes = findRecipes(open, PLENTY)));
  }
  return recipes;
}
