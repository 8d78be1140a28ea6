import { pieceName, type Piece } from '../board/pieces.js';

export function aPiece(piece: Piece): string {
  // The letter is spoken "ell".
  return `${piece === 'L3' ? 'an' : 'a'} ${pieceName(piece)}`;
}

export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}
