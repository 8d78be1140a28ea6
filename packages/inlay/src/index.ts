export { levelOf, pieceName, PIECES, type Piece, type PieceCounts } from './board/pieces.js';
export {
  legalPlacements,
  openCells,
  recessCells,
  type HeldPuzzle,
  type PlacedPiece,
  type Puzzle,
  type PuzzleColor,
} from './board/puzzle.js';
export { flipShape, orientationsOf, rotateShape, shapeOf, type Shape } from './board/shapes.js';
export { BUILT_IN_DECK } from './decks/built-in-deck.js';
export { guessInlayState } from './decks/guess-decks.js';
export { readDeck } from './decks/read-deck.js';
export { FINISHING_TOUCHES, inlay, type Inlay } from './inlay.js';
export { describeInlayEvent } from './narration/describe-event.js';
export type { InlayTransition } from './rules/apply.js';
export type { InlayEvent } from './rules/events.js';
export type * from './rules/moves.js';
export {
  activeSeats,
  markerOf,
  puzzlesOnOffer,
  RELAY_ROW_LENGTH,
  RELAY_SIDES,
  rowOf,
} from './rules/relay.js';
export type { InlaySetup } from './rules/setup.js';
export { SOLO_LEVELS } from './rules/solo.js';
export { standings, type InlayOutcome, type Standing } from './rules/standings.js';
export { exchangeOptions, takePieceOptions } from './rules/substitutes.js';
export {
  ACTIONS_PER_TURN,
  drawableDecks,
  faceUpPuzzles,
  MAX_PUZZLES,
  type InlayPhase,
  type InlayPlayer,
  type InlayState,
  type InlayView,
  type OpenReward,
  type RelaySide,
  type RelayTurn,
  type RelayView,
  type SoloLevel,
  type SoloView,
} from './rules/view.js';

export {
  draftMove,
  inlayActionConstructors,
  type InlayActionConstructors,
} from './constructors/constructors.js';
export {
  layOutDraft,
  MasterActionConstructor,
  PlaceActionConstructor,
  placementCost,
  type DraftLayout,
  type MasterAction,
  type PlaceAction,
  type PlaceDraft,
  type PlacementCost,
  type PlacementEdit,
} from './constructors/place.js';
export {
  EndFinishingTouchesActionConstructor,
  PassActionConstructor,
  type EndFinishingTouchesAction,
  type PassAction,
} from './constructors/pass.js';
export {
  ExchangePieceActionConstructor,
  TakePieceActionConstructor,
  type Exchange,
  type ExchangePieceAction,
  type TakePieceAction,
} from './constructors/reserve.js';
export { RecycleActionConstructor, type RecycleAction, type RecycleDraft } from './constructors/recycle.js';
export {
  TakePuzzleActionConstructor,
  type PuzzleChoice,
  type TakePuzzleAction,
} from './constructors/take-puzzle.js';
