import { phrase, refuse, type Refusal } from '@turnsmith/core';
import { piecePhrase, type Piece } from '../board/pieces.js';

/** Words each of a few refusals once, since a search meets them often and wording is slow. */
export function kept<Key extends string>(refusalFor: (key: Key) => Refusal): (key: Key) => Refusal {
  const worded: Partial<Record<Key, Refusal>> = {};
  return (key) => (worded[key] ??= Object.freeze(refusalFor(key)));
}

/** A refusal for each piece, whose `text` names it as `{piece}`. */
export function pieceRefusal(code: string, text: string): (piece: Piece) => Refusal {
  return kept((piece) => refuse(code, phrase(text, { piece: piecePhrase(piece) }), { piece }));
}
