import { ONLOOKER } from '@turnsmith/core';
import { adjust, type Piece } from '../board/pieces.js';
import type { InlayEvent } from './events.js';
import { recycle, takePuzzle } from './market.js';
import type { InlayMove } from './moves.js';
import { openReward, place } from './placing.js';
import { continueRelay } from './relay-turns.js';
import { viewFrom } from './relay.js';
import { setSupply, type MoveContext } from './move-context.js';
import { endFinishingTouches, endTurnIfOver, spendAction } from './turns.js';
import { activePlayer, copyView, type InlayState, type InlayView, type WritableView } from './view.js';

/** What a move of Inlay did. */
export interface InlayTransition {
  readonly state: InlayState;
  readonly events: readonly InlayEvent[];
  /** True if a card came off a deck. */
  readonly revealed: boolean;
}

function transfer(table: WritableView, piece: Piece, toPlayer: number): void {
  table.reserve = adjust(table.reserve, piece, -toPlayer);
  setSupply(table, adjust(activePlayer(table).supply, piece, toPlayer));
}

function chooseReward(context: MoveContext, piece: Piece): void {
  const { table } = context;
  const { puzzle, waiting } = table.reward!;
  transfer(table, piece, 1);
  context.events.push({ type: 'reward', seat: table.activeSeat, puzzle, piece });
  table.reward = openReward(table.reserve, waiting);
  if (table.relay) continueRelay(context, table.relay, 'nothing');
  else endTurnIfOver(context);
}

function play(context: MoveContext, move: InlayMove): void {
  const { table, events } = context;
  const seat = table.activeSeat;
  switch (move.type) {
    case 'chooseReward':
      return chooseReward(context, move.piece);
    case 'endFinishingTouches':
      return endFinishingTouches(context);
    case 'place':
      if (table.phase === 'finishingTouches') return place(context, [move], 'touch');
      place(context, [move], 'action');
      break;
    case 'master':
      table.masterUsed = true;
      events.push({ type: 'master', seat, count: move.placements.length });
      place(context, move.placements, 'master');
      break;
    case 'takePuzzle':
      takePuzzle(context, move);
      break;
    case 'recycle':
      recycle(context, move);
      break;
    case 'takePiece':
      transfer(table, move.piece, 1);
      events.push({ type: 'takePiece', seat, piece: move.piece });
      break;
    case 'exchangePiece':
      transfer(table, move.give, -1);
      transfer(table, move.take, 1);
      events.push({ type: 'exchangePiece', seat, give: move.give, take: move.take });
      break;
    case 'pass':
      events.push({ type: 'pass', seat });
  }
  const isPass = move.type === 'pass';
  if (table.relay) continueRelay(context, table.relay, isPass ? 'pass' : 'action');
  else spendAction(context, isPass);
}

function run(view: InlayView, decks: MoveContext['decks'], move: InlayMove): MoveContext {
  const context: MoveContext = { table: copyView(view, view.seat), decks, events: [], revealed: false };
  play(context, move);
  return context;
}

/** A Relay state keeps the table as the first seat that is asked sees it, whoever moved last. */
function applyRelay(state: InlayState, move: InlayMove, seat: number): InlayTransition {
  const { table: played, decks, events, revealed } = run(viewFrom(state.table, seat), state.decks, move);
  const table = viewFrom(played, ONLOOKER);
  table.seat = table.activeSeat;
  return { state: { table, decks: decks! }, events, revealed };
}

export function apply(state: InlayState, move: InlayMove, seat?: number): InlayTransition {
  if (state.table.relay) return applyRelay(state, move, seat ?? state.table.activeSeat);
  const { table, decks, events, revealed } = run(state.table, state.decks, move);
  table.seat = table.activeSeat;
  return { state: { table, decks: decks! }, events, revealed };
}

export function preview(view: InlayView, move: InlayMove): InlayView | null {
  const { table, revealed } = run(view, null, move);
  return revealed ? null : table;
}
