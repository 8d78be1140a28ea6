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
export { MAX_DECK_CARDS } from './decks/check-deck.js';
export { readDeck } from './decks/read-deck.js';
export { FINISHING_TOUCHES, inlay, type Inlay } from './inlay.js';
export { describeEvent } from './narration/describe-event.js';
export type { InlayTransition } from './rules/apply.js';
export type { InlayEvent } from './rules/events.js';
export type * from './rules/moves.js';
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
  type SoloLevel,
  type SoloView,
} from './rules/view.js';
