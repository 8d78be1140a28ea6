import { createRandom, InputError, type Random, phrase } from '@turnsmith/core';
import { cellKey, DIRECTIONS, neighbour, type Cell } from '../cells/cell.js';
import { Maximizer } from '../cells/maximizer.js';
import { checkSeed, wholeNumber } from '../cells/whole-number.js';
import { CellSpace, type Room } from './cell-space.js';
import { connectWithCorridors, connectWithWindingRooms } from './connect.js';
import { caveRoom, diamondInRoundRoom, diamondRoom, roundRoom, windingRoom } from './rooms.js';
import { placeThings } from './things.js';

/** How often each shape of room is chosen, as weights from 0 to 100. A shape left out is never chosen. */
export interface RoomMix {
  readonly diamond?: number;
  readonly round?: number;
  readonly cave?: number;
  readonly winding?: number;
}

/** How rooms are joined. */
export type ConnectionStyle = 'winding' | 'corridors';

/** What `generateDungeon` makes. */
export interface DungeonOptions {
  readonly seed: number;
  readonly width?: number;
  readonly height?: number;
  readonly mix?: RoomMix;
  readonly connection?: ConnectionStyle;
}

/** The options that `generateDungeon` uses where none are given. */
export const DUNGEON_DEFAULTS: Required<Omit<DungeonOptions, 'seed'>> = {
  width: 64,
  height: 56,
  mix: { diamond: 2, round: 3, cave: 3, winding: 1 },
  connection: 'winding',
};

/** A generated dungeon. */
export interface Dungeon {
  /** The text form: `#` rock, `.` floor, `@` hero, `>` goal, `k` key, `c` chest, `m` monster. */
  readonly rows: readonly string[];
  /** Every floor cell is in exactly one. */
  readonly rooms: readonly Room[];
  readonly hero: Cell;
  readonly goal: Cell;
}

type RoomShape = keyof RoomMix;

const MAKERS: Record<RoomShape, (space: CellSpace, at: Cell, random: Random) => Room> = {
  diamond: (space, at, random) => diamondRoom(space, at, random.pick([41, 61, 85])),
  round: (space, at, random) => roundRoom(space, at, 3.5 + random.int(3)),
  cave: (space, at, random) => caveRoom(space, at, 60 + random.int(60), random),
  winding: (space, at, random) => windingRoom(space, at, 60 + random.int(60), random),
};

const CELLS_PER_ROOM = 440;
const GOAL_ROOM = { radius: 5.5, diamond: 25 };
const SITES_TRIED = 12;
const AMPLE_CLEARANCE = 9;
/** Anything narrower has no cells to spare for a rim of rock. */
const RIMMED_SIDE = 5;

/** One entry for each unit of weight, to pick from. */
function shapesOf(mix: RoomMix): RoomShape[] {
  const shapes = (Object.keys(MAKERS) as RoomShape[]).flatMap((shape) =>
    Array<RoomShape>(
      wholeNumber(phrase('The weight of {shape} rooms', { shape }), mix[shape] ?? 0, 0, 100),
    ).fill(shape),
  );
  if (shapes.length === 0)
    throw new InputError('bad-option', 'The room mix needs at least one shape of room.');
  return shapes;
}

function clearanceAround(space: CellSpace, site: Cell): number {
  let probes = DIRECTIONS.map(() => site);
  for (let clearance = 0; clearance < AMPLE_CLEARANCE; clearance++) {
    probes = probes.map((probe, index) => neighbour(probe, DIRECTIONS[index]!));
    if (!probes.every((probe) => space.isFree(probe))) return clearance;
  }
  return AMPLE_CLEARANCE;
}

/** The roomiest of a few free cells, so that rooms keep their shapes. */
function findSite(space: CellSpace, random: Random): Cell {
  const roomiest = new Maximizer<Cell>();
  for (let tried = 0; tried < SITES_TRIED; tried++) {
    const site = space.randomFreeCell(random)!;
    roomiest.offer(site, clearanceAround(space, site));
  }
  return roomiest.items[0]!;
}

/**
 * Makes a connected dungeon with its things. The same options always give the same dungeon.
 * Throws an `InputError` for options out of range.
 * @example
 * const { rows } = generateDungeon({ seed: 7, width: 40, height: 30, connection: 'corridors' });
 * const state = delve.setup({ map: rows, seed: 7 });
 */
export function generateDungeon(options: DungeonOptions): Dungeon {
  return generateWith(createRandom(checkSeed(options.seed)), options);
}

export function generateWith(
  random: Random,
  {
    width = DUNGEON_DEFAULTS.width,
    height = DUNGEON_DEFAULTS.height,
    mix = DUNGEON_DEFAULTS.mix,
    connection = DUNGEON_DEFAULTS.connection,
  }: Omit<DungeonOptions, 'seed'>,
): Dungeon {
  const shapes = shapesOf(mix);
  if (connection !== 'winding' && connection !== 'corridors')
    throw new InputError('bad-option', 'The connection style must be "winding" or "corridors".');
  const space = new CellSpace({ width, height, margin: Math.min(width, height) >= RIMMED_SIDE ? 1 : 0 });
  if (space.freeCount < 2)
    throw new InputError(
      'bad-option',
      'A dungeon needs at least two tiles: one for the hero and one for the goal.',
    );

  const goal = findSite(space, random);
  const { round } = diamondInRoundRoom(space, goal, GOAL_ROOM.radius, GOAL_ROOM.diamond);
  if (round.cells.length === 0) space.removeRoom(round);
  const roomCount = Math.round((width * height) / CELLS_PER_ROOM);
  for (let room = 0; room < roomCount && space.freeCount > 0; room++)
    MAKERS[random.pick(shapes)](space, findSite(space, random), random);

  if (connection === 'winding') connectWithWindingRooms(space, random);
  else connectWithCorridors(space);

  const { hero, things } = placeThings(space, goal, random);
  const characterAt = (cell: Cell): string => (space.roomAt(cell) ? (things.get(cellKey(cell)) ?? '.') : '#');
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => characterAt({ x, y })).join(''),
  );
  return { rows, rooms: space.rooms, hero, goal };
}
