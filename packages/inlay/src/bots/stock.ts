import { PIECES, type Piece, type PieceCounts } from '../board/pieces.js';
import type { ExchangePieceMove, TakePieceMove } from '../rules/moves.js';
import { exchangeOptions, rewardOptions, takePieceOptions } from '../rules/substitutes.js';
import type { Bag } from './bag.js';
import type { Kind } from './recipes.js';

/** A way to get a piece from the reserve. `give` is -1 if it costs none. */
export interface Trade {
  readonly move: TakePieceMove | ExchangePieceMove;
  readonly give: Kind;
  readonly take: Kind;
}

export interface Offers {
  readonly trades: readonly Trade[];
  /** What each due kind pays, or -1 for nothing. */
  readonly rewards: readonly Kind[];
}

export function kindOf(piece: Piece): Kind {
  return PIECES.indexOf(piece);
}

function offersOf(reserve: PieceCounts): Offers {
  const takes = takePieceOptions(reserve).map((piece): Trade => ({
    move: { type: 'takePiece', piece },
    give: -1,
    take: kindOf(piece),
  }));
  const exchanges = PIECES.flatMap((give) =>
    exchangeOptions(reserve, give).map((take): Trade => ({
      move: { type: 'exchangePiece', give, take },
      give: kindOf(give),
      take: kindOf(take),
    })),
  );
  const rewards = PIECES.map((due) => PIECES.indexOf(rewardOptions(reserve, due).at(-1)!));
  return { trades: [...takes, ...exchanges], rewards };
}

/** What the reserve offers once the bot owns other pieces than it does now. `known` is a memo that any stocks can share. */
export function createStock(
  reserve: PieceCounts,
  ownedNow: Bag,
  known: Map<number, Offers> = new Map(),
): (owned: Bag) => Offers {
  const totals = PIECES.map((piece, kind) => reserve[piece] + ownedNow.counts[kind]!);
  return ({ counts }) => {
    let inStock = 0;
    for (let kind = 0; kind < totals.length; kind++) if (totals[kind]! > counts[kind]!) inStock |= 1 << kind;
    let offers = known.get(inStock);
    if (!offers) {
      const left = Object.fromEntries(PIECES.map((piece, kind) => [piece, (inStock >> kind) & 1]));
      known.set(inStock, (offers = offersOf(left as PieceCounts)));
    }
    return offers;
  };
}
