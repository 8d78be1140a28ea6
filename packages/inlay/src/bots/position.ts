import type { Bag } from './bag.js';
import type { Job } from './job.js';
import type { InlayMove } from '../rules/moves.js';
import { mix, type Kind } from './recipes.js';

/** A piece for a puzzle, with its cells still to be chosen. */
export interface Fitting {
  readonly job: Job;
  readonly kind: Kind;
}

/** A move, or the pieces of a placement or of a Master. */
export type Choice = InlayMove | readonly Fitting[];

/** The bot's own side of the table, some actions ahead. The search plays no one else's turns. */
export interface Position {
  readonly parent: Position | null;
  readonly choice: Choice;
  supply: Bag;
  /** The supply and the pieces on puzzles. */
  owned: Bag;
  jobs: readonly Job[];
  /** Points gained since the search began, with the bonuses and risks met on the way. */
  points: number;
  /** A bit for each face-up card taken. */
  taken: number;
  /** The bot's turns since the search began. */
  turn: number;
  /** The turn expected to be the bot's last. */
  lastTurn: number;
  /** Cards to draw until the end is triggered. */
  countdown: number;
  actionsLeft: number;
  masterUsed: boolean;
  blackTaken: boolean;
  value: number;
}

export function follow(parent: Position, choice: Choice): Position {
  return {
    parent,
    choice,
    supply: parent.supply,
    owned: parent.owned,
    jobs: parent.jobs,
    points: parent.points,
    taken: parent.taken,
    turn: parent.turn,
    lastTurn: parent.lastTurn,
    countdown: parent.countdown,
    actionsLeft: parent.actionsLeft,
    masterUsed: parent.masterUsed,
    blackTaken: parent.blackTaken,
    value: 0,
  };
}

/** Equal for positions that differ only in the order of the actions behind them. */
export function hashOf({ supply, jobs, taken, masterUsed, lastTurn }: Position): number {
  let hash = mix(supply.hash, taken * 2 + Number(masterUsed)) + lastTurn;
  for (const job of jobs) hash ^= job.hash;
  return hash;
}

/** The positions from the one after the first move to `last`. */
export function lineTo(last: Position): Position[] {
  const line: Position[] = [];
  for (let position = last; position.parent; position = position.parent) line.unshift(position);
  return line;
}
