import { phrase, refuse, type Refusal } from '@turnsmith/core';
import { piecePhrase, type Piece } from '../board/pieces.js';

/** A refusal for each piece, whose `text` names it as `{piece}`. Each is worded once, since a search meets it often. */
export function pieceRefusal(code: string, text: string): (piece: Piece) => Refusal {
  const worded: Partial<Record<Piece, Refusal>> = {};
  return (piece) =>
    (worded[piece] ??= Object.freeze(refuse(code, phrase(text, { piece: piecePhrase(piece) }), { piece })));
}
