import type { FeedSource } from '@turnsmith/core';
import { useCallback, useSyncExternalStore, type ReactNode } from 'react';
import type { GameEntry } from '../games/game-entry.js';
import { Icon } from '../ui/icon.js';

interface ReviewOfferProps {
  readonly entry: GameEntry;
  readonly session: FeedSource;
  readonly onReview: () => void;
}

/** A bar under the table, once a game that has a review is over. */
export function ReviewOffer({ entry, session, onReview }: ReviewOfferProps): ReactNode {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const subscription = session.state$.subscribe(onChange);
      return () => subscription.unsubscribe();
    },
    [session],
  );
  const isOver = useSyncExternalStore(subscribe, () => session.state.outcome !== null);
  if (!entry.Review || !isOver) return null;
  return (
    <div className="notice review-offer">
      <p>See what decided this game.</p>
      <button type="button" className="button primary" onClick={onReview}>
        <Icon name="chart" /> Review
      </button>
    </div>
  );
}
