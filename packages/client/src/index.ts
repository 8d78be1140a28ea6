export type { ConnectionStatus } from './channel.js';
export { connect, createSeatToken, type Connection, type NewTable, type OpenOptions } from './connect.js';
export { describeServer } from './describe-server.js';
export type {
  ChatMessage,
  Choices,
  ClockSettings,
  Notice,
  OnlineSeat,
  PushAddress,
  SeatRequest,
  ServerInfo,
  TableInfo,
  TableSummary,
} from './protocol/table-info.js';
export type {
  LinkState,
  MoveStore,
  RemoteSession,
  SeatClock,
  SeatTicket,
  UnplayedStep,
} from './remote-session.js';
/** @internal */
export type { StoredMoves } from './move-store.js';

// The wire protocol, for a server or for a client of your own.
export { parseCall } from './protocol/calls.js';
export { PROTOCOL } from './protocol/messages.js';
export type {
  CallName,
  Calls,
  ClockState,
  Picture,
  Progress,
  Reply,
  ServerEvents,
  Update,
  WireEntry,
} from './protocol/messages.js';
export { diff, type Patch } from './protocol/patch.js';
