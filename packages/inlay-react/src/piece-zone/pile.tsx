import { type Piece, type Shape } from '@turnsmith/inlay';
import { useTranslate } from '@turnsmith/react';
import type { ComponentProps, ReactNode } from 'react';
import { PieceIcon } from '../art/piece.js';
import { flag, spot } from '../table/spots.js';
import { PIECE_TITLES } from '../wording.js';

interface PileProps extends ComponentProps<'button'> {
  readonly place: 'reserve' | 'supply';
  readonly piece: Piece;
  readonly count: number;
  readonly isTarget: boolean;
  /** How the top piece is turned. */
  readonly shape?: Shape | undefined;
  /** What the draft adds to the pile or takes from it. */
  readonly change?: number;
}

/** All the pieces of one shape in the reserve or a supply. */
export function Pile({ place, piece, count, isTarget, shape, change = 0, ...props }: PileProps): ReactNode {
  const t = useTranslate();
  return (
    <button
      type="button"
      className="inlay-pile"
      data-press-once
      aria-label={t('{piece}, {count} in {place, select, reserve {reserve} other {supply}}', {
        piece: t(PIECE_TITLES[piece]),
        count,
        place,
      })}
      data-target={flag(isTarget)}
      data-empty={flag(count === 0)}
      {...spot(place, piece)}
      {...props}
    >
      <PieceIcon piece={piece} cells={shape} />
      <span className="inlay-pile-count">{count}</span>
      {change !== 0 && <span className="inlay-pile-change">{change > 0 ? '+1' : '−1'}</span>}
    </button>
  );
}
