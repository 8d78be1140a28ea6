import type { ReactNode } from 'react';
import type { Translate } from 'turnsmith';
import type { InlayReview, InlaySwing } from 'turnsmith/inlay/bots';
import { useTranslate } from 'turnsmith/react';
import { describeSwing, praise, signed, stageName } from './wording.js';

interface TurningPointsProps {
  readonly review: InlayReview;
  readonly names: readonly string[];
  readonly seat: number;
  readonly moveCount: number;
  readonly onSeek: (moveCount: number) => void;
}

interface Point {
  readonly moveCount: number;
  readonly title: string;
  readonly text: string;
  /** Of the seat's lead, in a swing. */
  readonly change?: number;
}

/** The swings, and the seat's strong turns, in the order of the game. Its own mistakes have their own list. */
function pointsOf(
  t: Translate,
  { swings, turns, seats }: InlayReview,
  seat: number,
  names: readonly string[],
): Point[] {
  const praised = turns.filter((turn) => turn.seat === seat && turn.strong);
  const isToldElsewhere = ({ cause, seat: whose, round }: InlaySwing): boolean => {
    const others = cause === 'mistake' ? seats[seat]!.costliest : cause === 'strong-turn' ? praised : [];
    return whose === seat && others.some((turn) => turn.round === round);
  };
  const titleOf = ({ seat: whose, round }: InlaySwing): string =>
    whose === seat ? stageName(t, round) : `${stageName(t, round)} · ${names[whose]}`;
  return [
    ...praised.map(({ moveCount, round, strong }) => ({
      moveCount,
      title: stageName(t, round),
      text: praise(t, strong!.gain),
    })),
    ...swings
      .filter((swing) => !isToldElsewhere(swing))
      .map((swing) => ({
        moveCount: swing.moveCount,
        title: titleOf(swing),
        text: describeSwing(t, swing, seat),
        change: swing.changes[seat]!,
      })),
  ].sort((a, b) => a.moveCount - b.moveCount);
}

export function TurningPoints({ review, names, seat, moveCount, onSeek }: TurningPointsProps): ReactNode {
  const t = useTranslate();
  const points = pointsOf(t, review, seat, names);
  if (points.length === 0) return null;
  return (
    <>
      <h3>{t('Swings and strong turns')}</h3>
      <ol className="review-turns" aria-label={t('Swings and strong turns')}>
        {points.map((point) => (
          <li key={`${point.moveCount} ${point.text}`}>
            <button
              type="button"
              className="review-turn"
              aria-current={point.moveCount === moveCount}
              onClick={() => onSeek(point.moveCount)}
            >
              <strong>{point.title}</strong> <small>{point.text}</small>
            </button>
            {point.change !== undefined && (
              <span className="review-change" dir="ltr" data-gain={point.change > 0}>
                {signed(t, point.change)}
              </span>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
