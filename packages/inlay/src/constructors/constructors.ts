import type { ActionConstructor } from '@turnsmith/core';
import {
  EndFinishingTouchesActionConstructor,
  type EndFinishingTouchesAction,
} from './end-finishing-touches.js';
import { ExchangePieceActionConstructor, type ExchangePieceAction } from './exchange-piece.js';
import { MasterActionConstructor, type MasterAction } from './master.js';
import { PassActionConstructor, type PassAction } from './pass.js';
import { PlaceActionConstructor, type PlaceAction } from './place.js';
import { RecycleActionConstructor, type RecycleAction } from './recycle.js';
import { TakePieceActionConstructor, type TakePieceAction } from './take-piece.js';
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
