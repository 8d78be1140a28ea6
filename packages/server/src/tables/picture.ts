import type { OnlineSeat, Picture, SeatRequest, TableInfo, TableSummary } from '@turnsmith/client';
import { ONLOOKER, resultOf, teamsOf, type GameRecord, type Refusal } from '@turnsmith/core';
import { canBotsPlay } from '../hosted-game.js';
import { refusalOf } from '../refusals.js';
import { stop } from './clocks.js';
import type { LiveGame } from './live-game.js';
import { answersNeeded } from './seat-votes.js';
import { phraseOfReason } from './stop-reasons.js';
import type { Table } from './table.js';

// Everything that a client learns of a table is put together here, and the game's part comes from its seat's feed.

/** Who has a table open. */
export interface Attendance {
  /** The hashes of their tokens, which outlast a change of places. */
  readonly keys: readonly string[];
  readonly onlookers: number;
}

const NOT_NOW = refusalOf('not-asked', 'It is not your turn.');
const NOT_OVER = refusalOf('not-over', 'The record is kept back until the game is over.');

function seatRequestsOf({ ledger, isPlaying }: Table): SeatRequest[] | undefined {
  if (!isPlaying || ledger.seatRequests.length === 0) return undefined;
  return ledger.seatRequests.map((request) => {
    const { seat, code, agreed, readyAt } = request;
    return { seat, code, agreed, needs: answersNeeded(ledger, request), readyAt };
  });
}

function describe(table: Table, connected: readonly string[] | null): Omit<TableInfo, 'onlookers'> {
  const { ledger, fault, setAside } = table;
  const { created } = ledger;
  const reason = ledger.stopReason ?? setAside ?? fault?.message;
  const reasonPhrase = reason === fault?.message ? fault?.phrase : phraseOfReason(reason!);
  const seats = ledger.seats.map((who): OnlineSeat | null => {
    if (!who) return null;
    const { name, bot, away, invited, botFailures, key, formerKeys } = who;
    return {
      name,
      bot,
      away,
      invited,
      botFailures,
      connected: connected && key ? connected.includes(key) : undefined,
      wasReadmitted: formerKeys && true,
    };
  });
  return {
    table: table.id,
    game: created.game,
    status: table.status,
    reason,
    reasonPhrase: reasonPhrase?.values && reasonPhrase,
    isSetAside: setAside === undefined ? undefined : true,
    seats,
    host: ledger.host,
    order: created.order,
    choices: created.choices,
    listedUntil: ledger.listedUntil,
    seatRequests: seatRequestsOf(table),
    clock: created.clock,
    allowsHints: created.allowHints || seats.filter((who) => who?.bot === undefined).length < 2,
    hasNoBots: canBotsPlay(table.hosted) ? undefined : true,
    canBeCalledOff: table.canBeCalledOff || undefined,
    canBeWatched: table.hosted.game.publicView !== undefined,
    rematch: ledger.rematch,
  };
}

export function infoOf(table: Table, { keys, onlookers }: Attendance): TableInfo {
  return Object.assign(describe(table, keys), { onlookers });
}

export function summaryOf(table: Table, key: string | undefined): TableSummary {
  const { ledger, isPlaying } = table;
  const seat = ledger.seatOf(key);
  return {
    ...describe(table, null),
    seat,
    wasReplaced: (seat === null && ledger.hasReplaced(key)) || undefined,
    isRematch: ledger.created.after === undefined ? undefined : true,
    turn: table.requests[0]?.turn,
    timeLeft: isPlaying ? ledger.clocks?.map((clock) => stop(clock, Date.now()).left) : undefined,
    asked: table.requests.filter(({ optional }) => !optional).map(({ seat }) => seat),
    winners: table.outcome?.winners ?? [],
    teams: table.outcome ? teamsOf(table.outcome) : undefined,
    forfeits: ledger.result?.forfeits,
    changedAt: ledger.changedAt,
  };
}

/** Until every seat is taken no one sees the deal, or a guest could look at one hand and then sit down at another. */
export function shownGameOf({ ledger, game }: Table): LiveGame | null {
  return ledger.hasStarted ? game : null;
}

/** Throws what the game throws. */
export function pictureOf(table: Table, info: TableInfo, seat: number, hasChat: boolean): Picture {
  const { ledger, isPlaying, waitingSince } = table;
  const scene = shownGameOf(table)?.sceneFor(seat);
  const mayUndo = isPlaying && seat !== ONLOOKER && !table.isBotsSeat(seat);
  const timeout = table.timeoutOf(seat);
  const { messages } = ledger.chat;
  return {
    seat,
    info,
    chat: hasChat && seat !== ONLOOKER && messages.length > 0 ? messages : undefined,
    clocks: ledger.clocks?.map(({ left, since }) => ({ left, since })) ?? null,
    timeout: timeout && { left: timeout.left, since: timeout.since },
    mark: ledger.markOf(seat),
    waitingSince: waitingSince === ledger.stamp ? undefined : waitingSince,
    view: scene?.view,
    requests: isPlaying ? scene!.requests : [],
    outcome: table.outcome,
    undo: mayUndo ? scene!.undo : NOT_NOW,
    redo: mayUndo ? scene!.redo : NOT_NOW,
    redoneUpTo: table.game?.redoneUpTo,
  };
}

/** As it was played, under the rules that it was played by. The ledger must be whole. */
export function recordOf({ ledger, game, hosted, status, setAside }: Table): GameRecord | Refusal {
  if ((status !== 'over' && status !== 'stopped') || setAside !== undefined) return NOT_OVER;
  const { movers, rulesVersion, ...record } = ledger.record;
  return {
    ...record,
    ...(ledger.result && { result: resultOf(ledger.result) }),
    ...((rulesVersion !== 1 || hosted.game.rulesVersion !== undefined) && { rulesVersion }),
    ...((game?.hasAskedSeveral ?? true) && { movers }),
    seats: ledger.names,
  };
}
