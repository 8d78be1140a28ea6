import { OK, refuse, type Verdict } from '@turnsmith/core';
import { DIRECTIONS } from '../cells/cell.js';
import { rulesForEntering } from './entry-table.js';
import { targetOf } from './hero-move.js';
import type { DelveBoard, DelveMove, StepMove } from './types.js';

function verifyStep(board: DelveBoard, move: StepMove): Verdict {
  if (move.type === 'step' && !DIRECTIONS.includes(move.direction))
    return refuse('bad-direction', 'A step goes north, east, south or west.');
  return rulesForEntering(board, 'hero', targetOf(board.hero, move)).at(-1)!.reason ?? OK;
}

function verifyMove(board: DelveBoard, move: DelveMove | null | undefined): Verdict {
  switch (move?.type) {
    case 'takeTreasure':
      if (board.offer.length === 0) return refuse('no-treasure', 'You are not searching a chest.');
      return board.offer.includes(move.treasure) ? OK : refuse('not-offered', 'That is not in this chest.');
    case 'step':
    case 'wait':
    case 'endTurn':
      if (board.offer.length > 0) return refuse('treasure-first', 'Choose a treasure first.');
      return move.type === 'endTurn' ? OK : verifyStep(board, move);
    default:
      return refuse('unknown-move', 'A move is a step, waiting, ending the turn or taking a treasure.');
  }
}

export function verify(board: DelveBoard, move: unknown): Verdict {
  if (board.status !== 'playing') return refuse('game-over', 'The game is over.');
  try {
    return verifyMove(board, move as DelveMove);
  } catch {
    return refuse('malformed-move', 'That move cannot be read.');
  }
}

export const STEPS: readonly StepMove[] = [
  ...DIRECTIONS.map((direction): StepMove => ({ type: 'step', direction })),
  { type: 'wait' },
];

export function legalMoves(board: DelveBoard): DelveMove[] {
  const treasures = board.offer.map((treasure): DelveMove => ({ type: 'takeTreasure', treasure }));
  return [...STEPS, { type: 'endTurn' } as const, ...treasures].filter((move) => verify(board, move).ok);
}
