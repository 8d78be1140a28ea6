export { createTable, useZoneInput, ZonePiece, type CreatedTable } from './create-table.js';
export { useNames } from './context.js';
export { Die, Disc, nameOfCard, Pawn, PlayingCard, seatColour } from './faces/faces.js';
export type { KitTableProps } from './frame/frame.js';
export { claimMoves } from './input/claim-moves.js';
export type { ZoneInput } from './input/use-input.js';
export { watchLayout } from './input/watch-layout.js';
export type { Look, ZoneLook } from './look.js';
export { useSpeaker, type Note } from './sound/speaker.js';
