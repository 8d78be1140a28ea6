import type { FeedSource } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import type { GameEntry } from '../games/game-entry.js';
import { useOutcome } from '../play/use-outcome.js';
import { Icon } from '../ui/icon.js';

interface ReviewOfferProps {
  readonly entry: GameEntry;
  readonly session: FeedSource;
  readonly onReview: () => void;
}

/** A bar under the table, once a game that has a review is over. */
export function ReviewOffer({ entry, session, onReview }: ReviewOfferProps): ReactNode {
  const t = useTranslate();
  const outcome = useOutcome(session);
  if (!entry.Review || !outcome) return null;
  return (
    <div className="notice review-offer">
      <p>{t('See what decided this game.')}</p>
      <button type="button" className="button primary" onClick={onReview}>
        <Icon name="chart" /> {t('Review')}
      </button>
    </div>
  );
}
