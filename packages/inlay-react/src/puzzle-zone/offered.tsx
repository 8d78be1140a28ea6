import type { Puzzle, PuzzleColor } from '@turnsmith/inlay';
import type { ReactNode } from 'react';
import { CardBack, CardFace, faceUpName } from '../art/card.js';
import { flag, spot } from '../table/spots.js';
import { capitalized, counted } from '../wording.js';
import type { Offer } from './use-offer.js';

interface OfferedCardProps {
  readonly puzzle: Puzzle | null;
  readonly offer: Offer;
}

export function OfferedCard({ puzzle, offer }: OfferedCardProps): ReactNode {
  if (!puzzle) return <div className="inlay-slot" />;
  const face = <CardFace puzzle={puzzle} />;
  const place = offer.placeInOrder(puzzle.id);
  return (
    <button
      className="inlay-offered"
      aria-label={faceUpName(puzzle) + (place > 0 ? `, number ${place} to come back` : '')}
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
  const back = <CardBack color={color} />;
  return (
    <button
      className="inlay-offered inlay-deck"
      aria-label={`${capitalized(color)} deck, ${counted(size, 'card')}`}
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
