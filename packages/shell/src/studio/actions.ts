import {
  GameAbortedError,
  HumanPlayer,
  HumanPlayerActionCreationManager,
  messageOf,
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

export interface Offer {
  readonly actions: readonly OfferedAction[];
  /** What the rules threw on the way. */
  readonly errors: readonly string[];
}

/** Asks the seat as a table would, and reads its buttons. */
export function actionsOf({ game, constructors }: GameEntry, state: unknown, seat: number): Offer {
  const manager = new HumanPlayerActionCreationManager(constructors);
  const players: Player[] = [];
  for (const request of requestsOf(game, state)) players[request.seat] = SILENT_PLAYER;
  players[seat] = new HumanPlayer();
  const session = sessionFrom(game, state, { players, actionManager: manager });
  const thrown: unknown[] = [];
  manager.errors$.subscribe((error) => thrown.push(error));
  session.run().catch((error: unknown) => error instanceof GameAbortedError || reportError(error));
  try {
    const actions = manager.actionZones.state.buttons.map(({ type, reason }) => ({
      type,
      reason,
      targets: reason === null ? manager.targets(type) : [],
    }));
    return { actions, errors: [...new Set(thrown.map(messageOf))] };
  } finally {
    session.abort();
    manager.dispose();
  }
}
