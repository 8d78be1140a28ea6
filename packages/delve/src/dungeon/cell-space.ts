import { phrase } from '@turnsmith/core';
import type { Random } from '@turnsmith/core';
import type { Cell } from '../cells/cell.js';
import { MAX_SIDE } from '../cells/text-grid.js';
import { wholeNumber } from '../cells/whole-number.js';

/** What made a room. `drawn` rooms come from a text layout. */
export type RoomKind = 'diamond' | 'round' | 'cave' | 'winding' | 'corridor' | 'drawn';

/** Cells that belong together. Its space keeps `cells` up to date. */
export interface Room {
  readonly id: number;
  readonly kind: RoomKind;
  /** In the order claimed. */
  readonly cells: readonly Cell[];
}

/** The size of a `CellSpace`. */
export interface CellSpaceOptions {
  /** Default: 64. */
  readonly width?: number;
  /** Default: 56. */
  readonly height?: number;
  /** How many cells along each edge stay rock. Default: 0. */
  readonly margin?: number;
}

/**
 * A rectangle of rock that hands out free cells to rooms and takes them back. No cell belongs to two rooms.
 * @example
 * const space = new CellSpace({ width: 8, height: 8 });
 * const room = diamondRoom(space, { x: 1, y: 1 }, 5);
 * space.removeRoom(room);
 */
export class CellSpace {
  readonly width: number;
  readonly height: number;
  readonly #margin: number;
  readonly #owners: (Room | undefined)[];
  readonly #rooms = new Map<Room, Cell[]>();
  #freeCount: number;
  #nextId = 0;

  constructor({ width = 64, height = 56, margin = 0 }: CellSpaceOptions = {}) {
    this.width = wholeNumber(phrase('The width'), width, 1, MAX_SIDE);
    this.height = wholeNumber(phrase('The height'), height, 1, MAX_SIDE);
    this.#margin = wholeNumber(phrase('The margin'), margin, 0, Math.floor(Math.min(width, height) / 2));
    this.#owners = Array.from<undefined>({ length: width * height });
    this.#freeCount = (width - 2 * margin) * (height - 2 * margin);
  }

  /** The rooms, oldest first. */
  get rooms(): Room[] {
    return [...this.#rooms.keys()];
  }

  /** How many cells can still be handed out. */
  get freeCount(): number {
    return this.#freeCount;
  }

  /** Whether `cell` lies inside the margin. */
  contains({ x, y }: Cell): boolean {
    const margin = this.#margin;
    return x >= margin && y >= margin && x < this.width - margin && y < this.height - margin;
  }

  /** The room that owns `cell`, if any. */
  roomAt(cell: Cell): Room | undefined {
    return this.contains(cell) ? this.#owners[this.#indexOf(cell)] : undefined;
  }

  /** Whether `cell` can be handed out. */
  isFree(cell: Cell): boolean {
    return this.contains(cell) && !this.#owners[this.#indexOf(cell)];
  }

  /** Any free cell, each as likely as the next, or `null` if the space is full. */
  randomFreeCell(random: Random): Cell | null {
    while (this.#freeCount > 0) {
      const cell = { x: random.int(this.width), y: random.int(this.height) };
      if (this.isFree(cell)) return cell;
    }
    return null;
  }

  /** Makes a room out of those of `cells` that are free. */
  addRoom(kind: RoomKind, cells: Iterable<Cell> = []): Room {
    const owned: Cell[] = [];
    const room = { id: this.#nextId++, kind, cells: owned };
    this.#rooms.set(room, owned);
    for (const cell of cells) this.claim(room, cell);
    return room;
  }

  /** Hands `cell` to `room` if it is free, and says whether it was. */
  claim(room: Room, cell: Cell): boolean {
    const owned = this.#cellsOf(room);
    if (!this.isFree(cell)) return false;
    this.#owners[this.#indexOf(cell)] = room;
    this.#freeCount--;
    owned.push(cell);
    return true;
  }

  /** Takes `cells` back from the rooms that own them. */
  release(cells: readonly Cell[]): void {
    const losers = new Set<Room>();
    for (const cell of cells) {
      const owner = this.roomAt(cell);
      if (!owner) continue;
      losers.add(owner);
      this.#owners[this.#indexOf(cell)] = undefined;
      this.#freeCount++;
    }
    for (const room of losers) {
      const owned = this.#cellsOf(room);
      for (const cell of owned.splice(0)) if (!this.isFree(cell)) owned.push(cell);
    }
  }

  /** Takes back all of a room's cells, and forgets the room. */
  removeRoom(room: Room): void {
    this.release(this.#cellsOf(room));
    this.#rooms.delete(room);
  }

  #cellsOf(room: Room): Cell[] {
    const owned = this.#rooms.get(room);
    if (!owned) throw new RangeError(`Room ${room.id} is not in this space.`);
    return owned;
  }

  #indexOf({ x, y }: Cell): number {
    return y * this.width + x;
  }
}
