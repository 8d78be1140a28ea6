import { activate, isPlaying, markersAt, RELAY_SIDES, turnSeenBy } from './relay.js';
import { openReward } from './placing.js';
import type { MoveContext } from './move-context.js';
import { endRound, startTurn, triggerEndIfDue } from './turns.js';
import { ACTIONS_PER_TURN, type RelayTurn, type RelayView, type WritableView } from './view.js';

/** The reserve is shared, so one holder's move can change what the other's open reward offers, or void it. */
function withRewardRestocked({ reserve }: WritableView, turn: RelayTurn): RelayTurn {
  if (!turn.reward) return turn;
  return { ...turn, reward: openReward(reserve, [turn.reward.puzzle, ...turn.reward.waiting]) };
}

/** A round ends whenever a marker reaches seat 0, so the second to do so after the trigger ends the final one. */
export function passMarkers(context: MoveContext, { left }: RelayView): void {
  const { table, events } = context;
  const players = table.players.length;
  const next = (left.seat + 1) % players;
  const markers = markersAt(next, players);
  if (markers.left.seat === 0 || markers.right.seat === 0) endRound(context);
  if (table.phase === 'finishingTouches') {
    table.relay = markersAt(next, players, 0);
    return startTurn(context, 0);
  }
  table.relay = markers;
  table.turn++;
  activate(table, turnSeenBy(markers, table.seat)!);
  for (const side of RELAY_SIDES) {
    events.push({ type: 'turn', seat: markers[side].seat, turn: table.turn, round: table.round, side });
  }
}

/** Stores what a move did to the active holder's turn, and passes the markers once both holders have finished. */
export function continueRelay(
  context: MoveContext,
  before: RelayView,
  spent: 'action' | 'pass' | 'nothing',
): void {
  const { table } = context;
  const { activeSeat: seat, masterUsed, blackTaken, reward } = table;
  const isLeft = before.left.seat === seat;
  const actionsLeft = table.actionsLeft - (spent === 'nothing' ? 0 : 1);
  const onlyPasses = (isLeft ? before.left : before.right).onlyPasses && spent === 'pass';
  const own = { seat, actionsLeft, masterUsed, blackTaken, reward, onlyPasses };
  const other = withRewardRestocked(table, isLeft ? before.right : before.left);
  const relay = isLeft ? { left: own, right: other } : { left: other, right: own };

  // Turns are counted in the order of their last actions.
  if (spent !== 'nothing' && actionsLeft === 0)
    table.passes = onlyPasses ? table.passes + ACTIONS_PER_TURN : 0;
  triggerEndIfDue(context);
  table.relay = relay;
  activate(table, isPlaying(own) || !isPlaying(other) ? own : other);
  if (!isPlaying(own) && !isPlaying(other)) passMarkers(context, relay);
}
