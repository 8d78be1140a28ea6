import type { ActionConstructor, SeatControls } from '@turnsmith/core';
import type { InlayMove } from '../rules/moves.js';
import {
  EndFinishingTouchesActionConstructor,
  PassActionConstructor,
  type EndFinishingTouchesAction,
  type PassAction,
} from './pass.js';
import {
  MasterActionConstructor,
  PlaceActionConstructor,
  type MasterAction,
  type PlaceAction,
} from './place.js';
import { RecycleActionConstructor, type RecycleAction } from './recycle.js';
import {
  ExchangePieceActionConstructor,
  TakePieceActionConstructor,
  type ExchangePieceAction,
  type TakePieceAction,
} from './reserve.js';
import { TakePuzzleActionConstructor, type TakePuzzleAction } from './take-puzzle.js';

/** The type of `inlayActionConstructors`. */
export type InlayActionConstructors = {
  readonly takePuzzle: ActionConstructor<TakePuzzleAction>;
  readonly recycle: ActionConstructor<RecycleAction>;
  readonly takePiece: ActionConstructor<TakePieceAction>;
  readonly exchangePiece: ActionConstructor<ExchangePieceAction>;
  readonly place: ActionConstructor<PlaceAction>;
  readonly master: ActionConstructor<MasterAction>;
  readonly pass: ActionConstructor<PassAction>;
  readonly endFinishingTouches: ActionConstructor<EndFinishingTouchesAction>;
};

/**
 * A constructor for each of Inlay's actions, under the type of its move.
 * @example
 * const manager = new HumanPlayerActionCreationManager(inlayActionConstructors);
 * manager.modify('takePuzzle', { deck: 'white' });
 */
export const inlayActionConstructors: InlayActionConstructors = {
  takePuzzle: TakePuzzleActionConstructor,
  recycle: RecycleActionConstructor,
  takePiece: TakePieceActionConstructor,
  exchangePiece: ExchangePieceActionConstructor,
  place: PlaceActionConstructor,
  master: MasterActionConstructor,
  pass: PassActionConstructor,
  endFinishingTouches: EndFinishingTouchesActionConstructor,
};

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
