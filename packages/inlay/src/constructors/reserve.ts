import { OK, phrase, propose, refuse, type ActionConstructor, type ActionContext } from '@turnsmith/core';
import { piecePhrase, PIECES, totalOf, type Piece } from '../board/pieces.js';
import type { Inlay } from '../inlay.js';
import { takePieceOptions } from '../rules/substitutes.js';
import { activePlayer } from '../rules/view.js';
import { verifyPhase } from './pass.js';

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

/** The two sides of an exchange, either of which may still be missing. */
export interface Exchange {
  readonly give?: Piece | undefined;
  readonly take?: Piece | undefined;
}

/** The types of `exchangePiece`. A modification sets one side or both; the targets are all the legal pairs. */
export interface ExchangePieceAction {
  readonly game: Inlay;
  readonly draft: Exchange;
  readonly modification: Exchange;
}

function legalExchanges({ verifier }: ActionContext<Inlay>): Exchange[] {
  return PIECES.flatMap((give) => PIECES.map((take) => ({ give, take }))).filter(
    (pair) => verifier.verify({ type: 'exchangePiece', ...pair }).ok,
  );
}

/** Returns a piece to the reserve for another. */
export const ExchangePieceActionConstructor: ActionConstructor<ExchangePieceAction> = {
  label: 'Exchange',
  start: () => ({}),
  modify: (draft, modification) => ({ ...draft, ...modification }),
  getAction({ give, take }) {
    if (give && take) return propose({ type: 'exchangePiece', give, take });
    if (give)
      return refuse(
        'no-take',
        phrase('Choose what to take for your {piece}.', { piece: piecePhrase(give) }),
        { piece: give },
      );
    if (!take) return refuse('no-give', 'Choose one of your pieces to give.');
    return refuse(
      'no-give',
      phrase('Choose one of your pieces to give for the {piece}.', { piece: piecePhrase(take) }),
      { piece: take },
    );
  },
  targets: (_draft, context) => legalExchanges(context),
  isWorthKeeping: () => false,
  available(context) {
    if (legalExchanges(context).length > 0) return OK;
    const phase = verifyPhase(context);
    if (!phase.ok) return phase;
    return totalOf(activePlayer(context.view).supply) === 0
      ? refuse('supply-empty', 'You have no piece to exchange.')
      : refuse('no-exchange', 'The reserve has nothing that you can exchange for.');
  },
};
