import { english, type Translate } from '@turnsmith/core';
import { pieceName, type InlayMove } from '@turnsmith/inlay';

function describeMove(t: Translate, move: InlayMove, passes: number): string {
  switch (move.type) {
    case 'place':
      return t('place the {piece}', { piece: t(pieceName(move.piece)) });
    case 'master':
      return t('place {count, plural, one {# piece} other {# pieces}} with Master', {
        count: move.placements.length,
      });
    case 'takePuzzle':
      return move.deck
        ? t('take the top {color, select, white {white} other {black}} card', { color: move.deck })
        : t('take a puzzle');
    case 'recycle':
      return t('recycle the {color, select, white {white} other {black}} row', { color: move.row });
    case 'takePiece':
      return t('take the {piece}', { piece: t(pieceName(move.piece)) });
    case 'exchangePiece':
      return t('exchange the {give} for the {take}', {
        give: t(pieceName(move.give)),
        take: t(pieceName(move.take)),
      });
    case 'chooseReward':
      return t('take the {piece} as your reward', { piece: t(pieceName(move.piece)) });
    case 'pass':
      return t('pass {count, plural, one {# action} other {# actions}}', { count: passes });
    default:
      return t('finish');
  }
}

/** Moves in a few words, such as “place the single, then pass 2 actions”. */
export function describeInlayMoves(moves: readonly InlayMove[], t: Translate = english): string {
  const passes = moves.filter(({ type }) => type === 'pass');
  const firstPass = moves.findIndex(({ type }) => type === 'pass');
  return moves
    .filter(({ type }, index) => type !== 'pass' || index === firstPass)
    .map((move) => describeMove(t, move, passes.length))
    .reduce((first, next) => (first ? t('{first}, then {next}', { first, next }) : next), '');
}
