import type { SeatControls } from '@turnsmith/core';
import type { InlayMove } from '../rules/moves.js';
import type { InlayActionConstructors } from './constructors.js';

/**
 * Suggests a whole move, through the modifications that a person would make. It confirms nothing, and the person's
 * own draft can be restored.
 * @example
 * draftMove(manager, inlayHint(view).move);
 */
export function draftMove(manager: SeatControls<InlayActionConstructors>, move: InlayMove): void {
  switch (move.type) {
    case 'takePuzzle':
      return manager.suggest(move.type, [move.deck ? { deck: move.deck } : { puzzle: move.puzzle }]);
    case 'recycle':
      return manager.suggest(move.type, [{ row: move.row }, ...move.order.map((puzzle) => ({ puzzle }))]);
    case 'takePiece':
      return manager.suggest(move.type, [{ piece: move.piece }]);
    case 'exchangePiece':
      return manager.suggest(move.type, [{ give: move.give, take: move.take }]);
    case 'place':
      return manager.suggest(move.type, [{ puzzle: move.puzzle, piece: move.piece, cells: move.cells }]);
    case 'master':
      return manager.suggest(move.type, move.placements);
    case 'chooseReward':
      return manager.suggest('reward', [move]);
    case 'pass':
    case 'endFinishingTouches':
      return manager.suggest(move.type, []);
  }
}
