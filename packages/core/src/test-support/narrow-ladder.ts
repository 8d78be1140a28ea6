import {
  GameSessionManager,
  HumanPlayer,
  HumanPlayerActionCreationManager,
  Planner,
  refuse,
} from '../index.js';
import { ladder, ladderConstructors, type Ladder, type LadderMove } from './ladder.js';

/** A ladder with room for one on a rung, so that a rival can spoil a draft. */
export const narrowLadder: Ladder = {
  ...ladder,
  verify(view, sent) {
    const move = sent as LadderMove;
    const isTaken =
      move.type === 'climb' && view.heights[view.seat]! + move.rungs === view.heights[1 - view.seat];
    return isTaken ? refuse('taken', 'That rung is taken.') : ladder.verify(view, move);
  },
  turnAhead: (view) => ({ view: { ...view, turn: view.turn + 1, actionsLeft: 3, giftOpen: false } }),
};

export const PEEK: LadderMove = { type: 'peek' };
const never = () => new Promise<never>(() => {});

/** The person has seat 1, so they begin by waiting. `rival` moves for seat 0. */
export function waitingTable({
  game = narrowLadder,
  top = 20,
  pause = (): Promise<void> | undefined => undefined,
} = {}) {
  const manager = new HumanPlayerActionCreationManager(ladderConstructors);
  const players = [{ getActionAsync: never, getRewardAsync: never }, new HumanPlayer<Ladder>()];
  const session = new GameSessionManager({ game, setup: { top }, players, actionManager: manager, pause });
  const planner = new Planner(manager, session.feedFor(1));
  void session.run();
  const rival = (...moves: LadderMove[]) => {
    for (const move of moves) {
      const played = session.play(move, 0);
      if (!played.ok) throw new Error(played.message);
    }
  };
  return { manager, session, planner, rival };
}
