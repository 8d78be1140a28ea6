import { OK, refuse, type Verdict } from '@turnsmith/core';
import { DIRECTIONS, neighbour, type Cell } from '../cells/cell.js';
import { enter, type Played } from './enter.js';
import { rulesForEntering } from './entry-table.js';
import { cellOf } from './tiles.js';
import { gain } from './treasures.js';
import type { DelveBoard, DelveMove, StepMove } from './types.js';

export function targetOf(hero: Cell, move: StepMove): Cell {
  return move.type === 'wait' ? cellOf(hero) : neighbour(hero, move.direction);
}

/** The hero's half of a move, which holds no chance and so runs on a view as well as on the state. */
export function moveHero<Board extends DelveBoard>(board: Board, move: DelveMove): Played<Board> {
  switch (move.type) {
    case 'endTurn':
      return { board: { ...board, stepsLeft: 0 }, events: [] };
    case 'takeTreasure': {
      const { hero, amount } = gain(board.hero, move.treasure);
      return {
        board: { ...board, hero, offer: [] },
        events: [{ type: 'treasureTaken', treasure: move.treasure, amount }],
      };
    }
    default:
      return enter({ ...board, stepsLeft: board.stepsLeft - 1 }, 'hero', {
        from: board.hero,
        to: targetOf(board.hero, move),
        seen: true,
      });
  }
}

/** A treasure found on the last step is chosen before the monsters move. */
export function isTurnOver({ status, stepsLeft, offer }: DelveBoard): boolean {
  return status === 'playing' && stepsLeft === 0 && offer.length === 0;
}

export function nextTurn<Board extends DelveBoard>(board: Board): Board {
  return board.status === 'playing'
    ? { ...board, turn: board.turn + 1, stepsLeft: board.hero.stride }
    : board;
}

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
