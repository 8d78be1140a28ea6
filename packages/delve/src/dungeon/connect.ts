import type { Random } from '@turnsmith/core';
import type { CellSpace, Room } from './cell-space.js';
import { Regions } from './regions.js';
import { windingRoom } from './rooms.js';

const SMALLEST_WINDING = 100;
const LARGEST_WINDING = 200;
const ATTEMPTS_PER_ROOM = 3;

/** Digs corridors along shortest paths until all the floor is joined, and returns them. */
export function connectWithCorridors(space: CellSpace): Room[] {
  const regions = new Regions(space);
  const corridors: Room[] = [];
  for (const gap of regions.gaps()) {
    const corridor = space.addRoom('corridor', gap);
    regions.add(corridor);
    corridors.push(corridor);
  }
  return corridors;
}

/**
 * Adds winding rooms of 100 to 200 cells until all the floor is joined, and returns the rooms added.
 * One that comes out smaller is removed again, unless it is the one that joined the dungeon.
 * After `attempts` of them (by default three for each room), corridors join what is left.
 */
export function connectWithWindingRooms(
  space: CellSpace,
  random: Random,
  attempts: number = ATTEMPTS_PER_ROOM * space.rooms.length,
): Room[] {
  const regions = new Regions(space);
  const added: Room[] = [];
  let attempt = 0;
  for (const gap of regions.gaps()) {
    if (++attempt > attempts) return [...added, ...connectWithCorridors(space)];
    const size = SMALLEST_WINDING + random.int(LARGEST_WINDING - SMALLEST_WINDING + 1);
    const room = windingRoom(space, gap[0]!, size, random, gap.at(-1));
    if (room.cells.length >= SMALLEST_WINDING || regions.wouldJoinAll(room)) {
      regions.add(room);
      added.push(room);
    } else {
      space.removeRoom(room);
    }
  }
  return added;
}
