export {
  createTable,
  useZoneInput,
  ZonePiece,
  type CreatedTable,
  type OwnZoneInput,
} from './create-table.js';
export { useNames } from './context.js';
export { Die, Disc, nameOfCard, Pawn, PlayingCard, seatColour } from './faces/faces.js';
export type { KitTableProps } from './frame/frame.js';
export { PickGroup } from './input/pick-group.js';
export type { ZoneInput } from './input/use-input.js';
export type { Look, ZoneLook } from './look.js';

// The parts, which take plain props.
export { IconButton, Tool } from './parts/buttons.js';
export { claimMoves } from './parts/claim-moves.js';
export { Flight, type FlightStop } from './parts/flight.js';
export { mayTakeFocus } from './parts/focus.js';
export { Icon, ICONS } from './parts/icon.js';
export { KeyList } from './parts/key-list.js';
export { MoveLog } from './parts/move-log.js';
export { createMover, type Mover } from './parts/mover.js';
export { Prompt } from './parts/prompt.js';
export { Ranking, WaysOn } from './parts/result.js';
export { SeatName, SeatPanel } from './parts/seat-panel.js';
export { Sheet } from './parts/sheet.js';
export type { Shortcuts } from './parts/shortcuts.js';
export { SOUNDS } from './parts/sounds.js';
export { useSpeaker, type Note } from './parts/speaker.js';
export { TableHeader } from './parts/table-header.js';
export { TableRoot, type TableRootProps } from './parts/table-root.js';
export { watchLayout } from './parts/watch-layout.js';
