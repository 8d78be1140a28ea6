import { playOpponent } from './solo.js';
import { outcomeOf, pointsOf } from './standings.js';
import { setPhase, type MoveContext } from './move-context.js';
import { ACTIONS_PER_TURN, type InlayView } from './view.js';

function endIsDue({ solo, deckSizes, passes, players }: InlayView): boolean {
  // The solo opponent keeps drawing, so a player who only passes cannot stall that game.
  if (solo) return deckSizes.white + deckSizes.black === 0;
  return deckSizes.black === 0 || passes >= players.length * ACTIONS_PER_TURN;
}

export function triggerEndIfDue(context: MoveContext): void {
  if (context.table.phase === 'normal' && endIsDue(context.table)) setPhase(context, 'endTriggered');
}

export function startTurn({ table, events }: MoveContext, seat: number): void {
  table.activeSeat = seat;
  table.turn++;
  table.actionsLeft = table.phase === 'finishingTouches' ? 0 : ACTIONS_PER_TURN;
  table.masterUsed = false;
  table.blackTaken = false;
  events.push({ type: 'turn', seat, turn: table.turn, round: table.round });
}

export function endRound(context: MoveContext): void {
  const { table } = context;
  if (table.solo) {
    playOpponent(context, table.solo);
    triggerEndIfDue(context);
  }
  context.events.push({
    type: 'roundEnd',
    round: table.round,
    scores: table.players.map((player) => player.score),
    opponentScore: table.solo?.opponentScore ?? null,
  });
  if (table.phase === 'finalRound') return setPhase(context, 'finishingTouches');
  if (table.phase === 'endTriggered') setPhase(context, 'finalRound');
  table.round++;
}

/** Passes the turn once its actions are spent and its rewards are chosen. */
export function endTurnIfOver(context: MoveContext): void {
  const { table } = context;
  if (table.actionsLeft > 0 || table.reward) return;
  const next = (table.activeSeat + 1) % table.players.length;
  if (next === 0) endRound(context);
  startTurn(context, next);
}

export function spendAction(context: MoveContext, isPass: boolean): void {
  const { table } = context;
  const onlyPassesThisTurn = isPass && table.passes >= ACTIONS_PER_TURN - table.actionsLeft;
  table.passes = onlyPassesThisTurn ? table.passes + 1 : 0;
  table.actionsLeft--;
  triggerEndIfDue(context);
  endTurnIfOver(context);
}

export function endFinishingTouches(context: MoveContext): void {
  const { table, events } = context;
  events.push({ type: 'endFinishingTouches', seat: table.activeSeat });
  if (table.activeSeat + 1 < table.players.length) return startTurn(context, table.activeSeat + 1);
  table.players = table.players.map((player) => ({
    ...player,
    score: player.score - pointsOf(player.puzzles),
  }));
  setPhase(context, 'finished');
  const { scores, winners } = outcomeOf(table);
  events.push({ type: 'gameEnd', scores, winners });
}
