import type { Random } from '@turnsmith/core';
import { cellKey, stepsApart, surroundings, type Cell } from '../cells/cell.js';
import { furthestCells, type CellTest } from '../cells/flood.js';
import type { CellSpace } from './cell-space.js';

/** What stands where, by `cellKey`, as characters of the text form. */
export type Things = Map<number, string>;

const ROOMS_PER_CHEST = 3;
const SPARE_KEYS = 1;
const MONSTERS_PER_ROOM = 3;
/** No monster starts this close to the hero, so that nobody is attacked before they have looked around. */
const SAFE_START = 9;

/** Picks a room first, evenly, and then one of its tiles, so that large rooms do not collect everything. */
function spotPicker(openTiles: Cell[][], fits: CellTest, random: Random): () => Cell | null {
  const rooms = openTiles.map((tiles) => random.shuffle(tiles));
  return () => {
    while (rooms.length > 0) {
      const index = random.int(rooms.length);
      const tiles = rooms[index]!;
      // A tile that does not fit now never will, since things are only added.
      for (let tile = tiles.pop(); tile; tile = tiles.pop()) if (fits(tile)) return tile;
      rooms.splice(index, 1);
    }
    return null;
  };
}

/** Places the goal, the hero as far from it as can be, and keys, chests and monsters in the open. */
export function placeThings(space: CellSpace, goal: Cell, random: Random): { hero: Cell; things: Things } {
  const isFloor: CellTest = (cell) => space.roomAt(cell) !== undefined;
  const hero = random.pick(furthestCells(goal, isFloor).cells);
  const things: Things = new Map([
    [cellKey(goal), '>'],
    [cellKey(hero), '@'],
  ]);
  const openTiles = space.rooms
    .map((room) => room.cells.filter((cell) => surroundings(cell).every(isFloor)))
    .filter((tiles) => tiles.length > 0);

  const placer = (thing: string, fits: CellTest = () => true): (() => boolean) => {
    const pick = spotPicker(openTiles, (cell) => !things.has(cellKey(cell)) && fits(cell), random);
    return () => {
      const spot = pick();
      if (spot) things.set(cellKey(spot), thing);
      return spot !== null;
    };
  };
  const placeKey = placer('k');
  const placeChest = placer('c', (cell) =>
    surroundings(cell).every((near) => things.get(cellKey(near)) !== 'c'),
  );
  const placeMonster = placer('m', (cell) => stepsApart(cell, hero) > SAFE_START);

  // Each chest comes after its key, so there are enough keys even where the room runs out.
  for (let chest = 0; chest < openTiles.length / ROOMS_PER_CHEST; chest++) if (placeKey()) placeChest();
  for (let key = 0; key < SPARE_KEYS; key++) placeKey();
  for (let monster = 0; monster < openTiles.length * MONSTERS_PER_ROOM; monster++) placeMonster();
  return { hero, things };
}
