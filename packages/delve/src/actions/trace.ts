import { stepsApart, type Cell } from '../cells/cell.js';
import { moveHero, nextTurn, targetOf, verify } from '../rules/verify.js';
import type { DelveBoard, DelveMove, DelveView } from '../rules/types.js';

/** One step of a path, for drawing. */
export interface TracedStep {
  /** The tile that the step enters. */
  readonly cell: Cell;
  /** Whether the monsters move after it. */
  readonly endsTurn: boolean;
  readonly refused: boolean;
}

/** Where a path leads, as far as the hero can tell. */
export interface PathTrace {
  /** Up to the first refused step, which is included. */
  readonly steps: readonly TracedStep[];
  /** How many monsters would be beside the hero, and awake, at its end. */
  readonly attackers: number;
}

/** Plays the steps among `moves` on what the hero knows, with the monsters standing still. */
export function walk(
  start: DelveBoard,
  moves: readonly DelveMove[],
): { board: DelveBoard; steps: TracedStep[] } {
  const steps: TracedStep[] = [];
  let board = start;
  for (const move of moves) {
    if (move.type !== 'step' && move.type !== 'wait') continue;
    const cell = targetOf(board.hero, move);
    if (!verify(board, move).ok)
      return { board, steps: [...steps, { cell, endsTurn: false, refused: true }] };
    board = { ...moveHero(board, move).board, offer: [] };
    const endsTurn = board.stepsLeft === 0;
    if (endsTurn) board = nextTurn(board);
    steps.push({ cell, endsTurn, refused: false });
  }
  return { board, steps };
}

/**
 * Follows moves over the map, so that a UI can draw a path and warn of danger without knowing the rules.
 * @example
 * const { steps, attackers } = tracePath(view, manager.state.actions);
 */
export function tracePath(view: DelveView, moves: readonly DelveMove[]): PathTrace {
  const { board, steps } = walk(view, moves);
  const beside = board.monsters.filter((monster) => !monster.rest && stepsApart(monster, board.hero) === 1);
  return { steps, attackers: board.status === 'playing' ? beside.length : 0 };
}
