import { pieceName, type InlayMove } from '@turnsmith/inlay';
import { counted } from '../wording.js';

function describeMove(move: InlayMove, passes: number): string {
  switch (move.type) {
    case 'place':
      return `place the ${pieceName(move.piece)}`;
    case 'master':
      return `place ${counted(move.placements.length, 'piece')} with Master`;
    case 'takePuzzle':
      return move.deck ? `take the top ${move.deck} card` : 'take a puzzle';
    case 'recycle':
      return `recycle the ${move.row} row`;
    case 'takePiece':
      return `take the ${pieceName(move.piece)}`;
    case 'exchangePiece':
      return `exchange the ${pieceName(move.give)} for the ${pieceName(move.take)}`;
    case 'chooseReward':
      return `take the ${pieceName(move.piece)} as your reward`;
    case 'pass':
      return `pass ${counted(passes, 'action')}`;
    default:
      return 'finish';
  }
}

/** Moves in a few words, such as “place the single, then pass 2 actions”. */
export function describeInlayMoves(moves: readonly InlayMove[]): string {
  const passes = moves.filter(({ type }) => type === 'pass');
  const firstPass = moves.findIndex(({ type }) => type === 'pass');
  return moves
    .filter(({ type }, index) => type !== 'pass' || index === firstPass)
    .map((move) => describeMove(move, passes.length))
    .join(', then ');
}
