export {
  defineRules,
  type BotRules,
  type DefinedRules,
  type GameOutline,
  type Positions,
  type Rules,
  type RulesGame,
} from './define-rules.js';
export { defineZones, type DefinedZones } from './define-zones.js';

export { board, deck, list, option, perSeat, pile, seatMarker, supply, value } from './zones/zones.js';
export type { SeenBy, Zone, Zones } from './zones/zones.js';
export { countOf, holds, owned, pieces, UNKNOWN, type Face, type Owned } from './zones/pieces.js';
export { seatAfter, type BySeat, type Seat } from './zones/seats.js';
export { grid, hexes, type Grid, type Hexes, type Shape } from './zones/shapes.js';
export type { PublicView, SeatView, View } from './zones/views.js';

export type { Action, ActionRules } from './actions/action.js';
export { stepsOf, type Choice, type Path } from './actions/choices.js';
export type { ActionOutline } from './actions/constructor.js';
export type { Picks } from './actions/pick.js';
export type { FlowWords } from './flow/steps.js';

export type { Setup, ZoneContents } from './state/setup.js';
export type { RulesState } from './state/state.js';
export { wordLine, type LogLine, type RulesEvent } from './table/events.js';
export type { Table } from './table/table.js';
