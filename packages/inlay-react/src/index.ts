export { describeInlayMoves } from './action-zone/describe-moves.js';
export { PuzzleCard, type PuzzleCardProps } from './art/card.js';
export { InlayTable } from './table/inlay-table.js';
export type {
  AnimationSpeed,
  HintSource,
  HostedGame,
  InlayTableOptions,
  InlayTableProps,
  InlayTheme,
  OwnGame,
} from './table/props.js';
export { INLAY_DECK_TRANSLATIONS, INLAY_TRANSLATIONS } from './translations.js';
export { InlayTutorial, type InlayTutorialProps } from './tutorial/inlay-tutorial.js';
