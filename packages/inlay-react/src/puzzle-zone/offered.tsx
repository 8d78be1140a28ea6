import type { Puzzle, PuzzleColor } from '@turnsmith/inlay';
import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { CardBack, CardFace, faceUpName } from '../art/card.js';
import { flag, spot } from '../table/spots.js';
import type { Offer } from './use-offer.js';

interface OfferedCardProps {
  readonly puzzle: Puzzle | null;
  readonly offer: Offer;
}

export function OfferedCard({ puzzle, offer }: OfferedCardProps): ReactNode {
  const t = useTranslate();
  if (!puzzle) return <div className="inlay-slot" />;
  const face = <CardFace puzzle={puzzle} />;
  const card = faceUpName(t, puzzle);
  const place = offer.placeInOrder(puzzle.id);
  return (
    <button
      className="inlay-offered"
      aria-label={place > 0 ? t('{card}, number {place} to come back', { card, place }) : card}
      {...spot('card', puzzle.id)}
      {...offer.buttonFor({ puzzle: puzzle.id }, puzzle.color, face)}
    >
      {face}
      {place > 0 && <span className="inlay-order">{place}</span>}
    </button>
  );
}

interface DeckProps {
  /** That of its top card. */
  readonly color: PuzzleColor;
  readonly size: number;
  readonly offer: Offer;
}

export function Deck({ color, size, offer }: DeckProps): ReactNode {
  const t = useTranslate();
  const back = <CardBack color={color} />;
  return (
    <button
      className="inlay-offered inlay-deck"
      aria-label={t(
        '{color, select, white {White} other {Black}} deck, {size, plural, one {# card} other {# cards}}',
        { color, size },
      )}
      data-color={color}
      data-empty={flag(size === 0)}
      {...spot('deck', color)}
      {...offer.buttonFor({ deck: color }, color, back)}
    >
      {back}
      <span className="inlay-deck-size">{size}</span>
    </button>
  );
}
