import {
  GameAbortedError,
  HumanPlayer,
  HumanPlayerActionCreationManager,
  requestsOf,
  type Player,
} from '@turnsmith/core';
import type { GameEntry } from '../games/game-entry.js';
import { sessionFrom, SILENT_PLAYER } from './positions.js';

/** One action as a seat's table would offer it. */
export interface OfferedAction {
  readonly type: string;
  /** Why it is off, or `null`. */
  readonly reason: string | null;
  /** The picks with which it can begin. */
  readonly targets: readonly unknown[];
}

/** Asks the seat as a table would, and reads its buttons. */
export function actionsOf({ game, constructors }: GameEntry, state: unknown, seat: number): OfferedAction[] {
  const manager = new HumanPlayerActionCreationManager(constructors);
  const players: Player[] = [];
  for (const request of requestsOf(game, state)) players[request.seat] = SILENT_PLAYER;
  players[seat] = new HumanPlayer();
  const session = sessionFrom(game, state, { players, actionManager: manager });
  session.run().catch((error: unknown) => error instanceof GameAbortedError || reportError(error));
  try {
    return manager.actionZones.state.buttons.map(({ type, reason }) => ({
      type,
      reason,
      targets: reason === null ? manager.targets(type) : [],
    }));
  } finally {
    session.abort();
    manager.dispose();
  }
}
