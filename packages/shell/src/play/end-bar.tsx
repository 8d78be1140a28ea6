import { nameOfSeat, type FeedSource } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import type { GameEntry } from '../games/game-entry.js';
import { Icon } from '../ui/icon.js';
import { describeForfeits } from './forfeits.js';
import { useOutcome } from './use-outcome.js';

interface EndBarProps {
  readonly entry: GameEntry;
  readonly session: FeedSource;
  readonly onReview?: () => void;
}

/** Under any game's table once it is over: who gave their seat up, and the way to the game's review. */
export function EndBar({ entry, session, onReview }: EndBarProps): ReactNode {
  const t = useTranslate();
  const outcome = useOutcome(session);
  if (!outcome) return null;
  const forfeits = describeForfeits(outcome, (seat) => nameOfSeat(t, seat, session.seats?.[seat]), t);
  const hasReview = entry.Review && onReview;
  if (forfeits.length === 0 && !hasReview) return null;
  return (
    <div className="notice end-bar">
      {forfeits.length > 0 ? (
        <p role="status">{forfeits.join('. ')}.</p>
      ) : (
        <p>{t('See what decided this game.')}</p>
      )}
      {hasReview && (
        <button type="button" className="button primary" onClick={onReview}>
          <Icon name="chart" /> {t('Review')}
        </button>
      )}
    </div>
  );
}
