import { propose, refuse, type ActionConstructor } from '@turnsmith/core';
import type { Piece } from '../board/pieces.js';
import type { Inlay } from '../inlay.js';
import { takePieceOptions } from '../rules/substitutes.js';

/** The types of `takePiece`. The draft starts with the only option, if there is just one. */
export interface TakePieceAction {
  readonly game: Inlay;
  readonly draft: { readonly piece: Piece } | null;
  readonly modification: { readonly piece: Piece } | null;
}

/** Takes an `O1` from the reserve, or its substitute. */
export const TakePieceActionConstructor: ActionConstructor<TakePieceAction> = {
  label: 'Take a piece',
  start({ view }) {
    const [piece, other] = takePieceOptions(view.reserve);
    return piece && !other ? { piece } : null;
  },
  modify: (_draft, choice) => choice,
  getAction: (choice) =>
    choice
      ? propose({ type: 'takePiece', piece: choice.piece })
      : refuse('no-piece', 'Choose a piece from the reserve.'),
  targets: (_draft, { view, verifier }) =>
    takePieceOptions(view.reserve)
      .filter((piece) => verifier.verify({ type: 'takePiece', piece }).ok)
      .map((piece) => ({ piece })),
  isWorthKeeping: () => false,
  available: ({ view, verifier }) =>
    verifier.verify({ type: 'takePiece', piece: takePieceOptions(view.reserve)[0] ?? 'O1' }),
};
