import type { SeatControls } from '@turnsmith/core';
import type { InlayMove } from '../rules/moves.js';
import type { InlayActionConstructors } from './constructors.js';

/**
 * Replaces the draft with a whole move, through the modifications that a person would make. It confirms nothing.
 * @example
 * draftMove(manager, inlayHint(view).move);
 */
export function draftMove(manager: SeatControls<InlayActionConstructors>, move: InlayMove): void {
  manager.cancel();
  switch (move.type) {
    case 'takePuzzle':
      return manager.modify(move.type, move.deck ? { deck: move.deck } : { puzzle: move.puzzle });
    case 'recycle':
      manager.modify(move.type, { row: move.row });
      return move.order.forEach((puzzle) => manager.modify('recycle', { puzzle }));
    case 'takePiece':
      return manager.modify(move.type, { piece: move.piece });
    case 'exchangePiece':
      return manager.modify(move.type, { give: move.give, take: move.take });
    case 'place':
      return manager.modify(move.type, { puzzle: move.puzzle, piece: move.piece, cells: move.cells });
    case 'master':
      return move.placements.forEach((placement) => manager.modify('master', placement));
    case 'chooseReward':
      return manager.modify('reward', move);
    case 'pass':
    case 'endFinishingTouches':
      return manager.requestAction(move.type);
  }
}
