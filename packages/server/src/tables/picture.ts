import type { OnlineSeat, Picture, TableInfo, TableSummary, WireEntry } from '@turnsmith/client';
import { ONLOOKER, type GameRecord, type Refusal } from '@turnsmith/core';
import { refusalOf } from '../refusals.js';
import type { Table } from './table.js';

// Everything that a client learns of a table is put together here, and the game's part comes from its seat's feed.

/** Who has a table open. */
export interface Attendance {
  readonly seats: readonly number[];
  readonly onlookers: number;
}

const NOT_NOW = refusalOf('not-asked', 'It is not your turn.');
const NOT_OVER = refusalOf('not-over', 'The record is kept back until the game is over.');

function describe(table: Table, connected: readonly number[] | null): Omit<TableInfo, 'onlookers'> {
  const { ledger, fault } = table;
  const { created } = ledger;
  const seats = ledger.seats.map((who, seat): OnlineSeat | null => {
    if (!who) return null;
    const { name, bot, away, invited } = who;
    return {
      name,
      bot,
      away,
      invited,
      connected: connected && bot === undefined ? connected.includes(seat) : undefined,
    };
  });
  return {
    table: table.id,
    game: created.game,
    status: fault ? 'stopped' : ledger.status,
    reason: fault?.message ?? ledger.stopReason,
    seats,
    host: created.host,
    clock: created.clock,
    allowsHints: created.allowHints || seats.filter((who) => who?.bot === undefined).length < 2,
    canBeWatched: table.hosted.game.publicView !== undefined,
    rematch: ledger.rematch,
  };
}

export function infoOf(table: Table, { seats, onlookers }: Attendance): TableInfo {
  return Object.assign(describe(table, seats), { onlookers });
}

export function summaryOf(table: Table, key: string | undefined): TableSummary {
  const { ledger } = table;
  return {
    ...describe(table, null),
    seat: ledger.seatOf(key),
    asked: table.requests.map(({ seat }) => seat),
    winners: ledger.isOver && !table.fault ? table.session.standing.winners : [],
    changedAt: ledger.changedAt,
  };
}

/** Until every seat is taken no one sees the deal, or a guest could look at one hand and then sit down at another. */
export function hasStarted({ ledger, fault }: Table): boolean {
  return !fault && ledger.seats.every((who) => who && !who.invited);
}

/** Throws what the game's `view` throws. */
export function pictureOf(table: Table, info: TableInfo, seat: number): Picture {
  const { ledger } = table;
  const feed = hasStarted(table) ? table.session.feedFor(seat) : null;
  const state = table.isPlaying ? feed!.state : null;
  const mayUndo = state && seat !== ONLOOKER && !table.isBotsSeat(seat);
  return {
    info,
    clocks: ledger.clocks?.map(({ left, since }) => ({ left, since })) ?? null,
    mark: ledger.markOf(seat),
    view: feed?.view(),
    requests: state?.requests ?? [],
    outcome: feed && ledger.isOver ? feed.state.outcome : null,
    undo: mayUndo ? state.undo : NOT_NOW,
    redo: mayUndo ? state.redo : NOT_NOW,
  };
}

/** For a table whose game has failed to give a view. The seat keeps the last one that it had. */
export function pictureWithoutGame(info: TableInfo, last: Picture | null): Picture {
  const idle = { clocks: null, mark: 0, requests: [], outcome: null, undo: NOT_NOW, redo: NOT_NOW };
  return { ...idle, info, view: last?.view };
}

export function logOf(table: Table, seat: number, from: number): WireEntry[] {
  if (!hasStarted(table)) return [];
  return table.session.logFor(seat, from).map((entry) => [entry.seat, entry.turn, entry.events]);
}

export function recordOf(table: Table): GameRecord | Refusal {
  const { ledger } = table;
  if (ledger.status !== 'over' && ledger.status !== 'stopped') return NOT_OVER;
  return { ...(table.fault ? ledger.record : table.session.record), seats: ledger.names };
}
