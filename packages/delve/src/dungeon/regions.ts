import { neighbours, type Cell } from '../cells/cell.js';
import { shortestPath } from '../cells/flood.js';
import type { CellSpace, Room } from './cell-space.js';

const ROCK = -1;

/**
 * Which floor cells of a space can be walked between. It is a union-find, so testing a new room costs that
 * room's size and not the dungeon's.
 */
export class Regions {
  readonly #space: CellSpace;
  readonly #parents: Int32Array;
  /** The size of each region, by its root. */
  readonly #sizes = new Map<number, number>();

  constructor(space: CellSpace) {
    this.#space = space;
    this.#parents = new Int32Array(space.width * space.height).fill(ROCK);
    for (const room of space.rooms) this.add(room);
  }

  get areJoined(): boolean {
    return this.#sizes.size <= 1;
  }

  add(room: Room): void {
    for (const cell of room.cells) {
      const index = cell.y * this.#space.width + cell.x;
      this.#parents[index] = index;
      this.#sizes.set(index, 1);
      for (const next of neighbours(cell)) this.#merge(this.#rootOf(cell), this.#rootOf(next));
    }
  }

  /** Whether `room`, which is in one piece and not added yet, touches every region. */
  wouldJoinAll(room: Room): boolean {
    const touched = new Set(room.cells.flatMap(neighbours).map((cell) => this.#rootOf(cell)));
    touched.delete(ROCK);
    return touched.size === this.#sizes.size;
  }

  /**
   * Until all is joined, yields a shortest path from a region to its nearest other one, ending on that one's
   * floor. Regions take turns, smallest first, and the largest sits out because searching from it is slow.
   */
  *gaps(): Generator<Cell[], void> {
    const { width } = this.#space;
    while (!this.areJoined) {
      const strays = [...this.#sizes].sort(([, a], [, b]) => a - b).slice(0, -1);
      for (const [root, size] of strays) {
        if (this.#sizes.get(root) !== size) continue;
        const path = shortestPath(
          { x: root % width, y: Math.floor(root / width) },
          (cell) => this.#space.contains(cell),
          (cell) => !this.#space.isFree(cell) && this.#rootOf(cell) !== root,
        )!;
        yield path.slice(path.findLastIndex((cell) => this.#rootOf(cell) === root) + 1);
      }
    }
  }

  #rootOf(cell: Cell): number {
    if (!this.#space.contains(cell)) return ROCK;
    let index = cell.y * this.#space.width + cell.x;
    while (index !== ROCK && this.#parents[index] !== index) index = this.#parents[index]!;
    return index;
  }

  #merge(a: number, b: number): void {
    if (a === b || b === ROCK) return;
    const [sizeA, sizeB] = [this.#sizes.get(a)!, this.#sizes.get(b)!];
    const [kept, lost] = sizeA > sizeB ? [a, b] : [b, a];
    this.#parents[lost] = kept;
    this.#sizes.set(kept, sizeA + sizeB);
    this.#sizes.delete(lost);
  }
}
