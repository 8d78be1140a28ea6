import { phrase, type Phrase } from '@turnsmith/core';
import { piecePhrase, type Piece } from '../board/pieces.js';

/** Always the object of its sentence, so that a translation needs it in one case only. */
export function aPiece(shape: Piece): Phrase {
  return phrase('{shape, select, L3 {an} other {a}} {piece}', { shape, piece: piecePhrase(shape) });
}
