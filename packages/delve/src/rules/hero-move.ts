import { neighbour, type Cell } from '../cells/cell.js';
import { enter, type Played } from './enter.js';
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
