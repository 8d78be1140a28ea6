import { playOpponent } from './solo.js';
import { outcomeOf, pointsOf } from './standings.js';
import { setPhase, type Step } from './step.js';
import { ACTIONS_PER_TURN, type InlayView } from './view.js';

function endIsDue({ solo, deckSizes, passes, players }: InlayView): boolean {
  // The solo opponent keeps drawing, so a player who only passes cannot stall that game.
  if (solo) return deckSizes.white + deckSizes.black === 0;
  return deckSizes.black === 0 || passes >= players.length * ACTIONS_PER_TURN;
}

export function triggerEndIfDue(step: Step): void {
  if (step.table.phase === 'normal' && endIsDue(step.table)) setPhase(step, 'endTriggered');
}

export function startTurn({ table, events }: Step, seat: number): void {
  table.activeSeat = seat;
  table.turn++;
  table.actionsLeft = table.phase === 'finishingTouches' ? 0 : ACTIONS_PER_TURN;
  table.masterUsed = false;
  table.blackTaken = false;
  events.push({ type: 'turn', seat, turn: table.turn, round: table.round });
}

export function endRound(step: Step): void {
  const { table } = step;
  if (table.solo) {
    playOpponent(step, table.solo);
    triggerEndIfDue(step);
  }
  step.events.push({
    type: 'roundEnd',
    round: table.round,
    scores: table.players.map((player) => player.score),
    opponentScore: table.solo?.opponentScore ?? null,
  });
  if (table.phase === 'finalRound') return setPhase(step, 'finishingTouches');
  if (table.phase === 'endTriggered') setPhase(step, 'finalRound');
  table.round++;
}

/** Passes the turn once its actions are spent and its rewards are chosen. */
export function endTurnIfOver(step: Step): void {
  const { table } = step;
  if (table.actionsLeft > 0 || table.reward) return;
  const next = (table.activeSeat + 1) % table.players.length;
  if (next === 0) endRound(step);
  startTurn(step, next);
}

export function spendAction(step: Step, isPass: boolean): void {
  const { table } = step;
  const onlyPassesThisTurn = isPass && table.passes >= ACTIONS_PER_TURN - table.actionsLeft;
  table.passes = onlyPassesThisTurn ? table.passes + 1 : 0;
  table.actionsLeft--;
  triggerEndIfDue(step);
  endTurnIfOver(step);
}

export function endFinishingTouches(step: Step): void {
  const { table, events } = step;
  events.push({ type: 'endFinishingTouches', seat: table.activeSeat });
  if (table.activeSeat + 1 < table.players.length) return startTurn(step, table.activeSeat + 1);
  table.players = table.players.map((player) => ({
    ...player,
    score: player.score - pointsOf(player.puzzles),
  }));
  setPhase(step, 'finished');
  const { scores, winners } = outcomeOf(table);
  events.push({ type: 'gameEnd', scores, winners });
}
