export {
  delveActionConstructors,
  type DelveActionConstructors,
  type EndTurnAction,
  type StepAction,
} from './actions/constructors.js';
export type { PathAction, PathDraft, PathModification } from './actions/path.js';
export { tracePath, type PathTrace, type TracedStep } from './actions/trace.js';

export { delve, type Delve } from './rules/delve.js';
export { describeDelveEvent, phraseOfDelveEvent } from './rules/describe-event.js';
export { delveOutcome } from './rules/score.js';
export { strideThisTurn } from './rules/stride.js';
export { monsterAt, tileAt } from './rules/tiles.js';
export { describeTreasure } from './rules/treasures.js';
export type * from './rules/types.js';

export { neighbour, sameCell, type Cell, type Direction } from './cells/cell.js';
export { cellsAtDistance, flood, furthestCells, type CellTest, type Flooded } from './cells/flood.js';
export { Maximizer } from './cells/maximizer.js';

export { CellSpace, type CellSpaceOptions, type Room, type RoomKind } from './dungeon/cell-space.js';
export { connectWithCorridors, connectWithWindingRooms } from './dungeon/connect.js';
export {
  DUNGEON_DEFAULTS,
  generateDungeon,
  type ConnectionStyle,
  type Dungeon,
  type DungeonOptions,
  type RoomMix,
} from './dungeon/generate.js';
export { readLayout, readMap, type MapText } from './dungeon/read-map.js';
export { caveRoom, diamondInRoundRoom, diamondRoom, roundRoom, windingRoom } from './dungeon/rooms.js';
