import type { ReactNode } from 'react';
import type { InlayReview } from 'turnsmith/inlay/bots';
import { describeSwing, PRAISE, signed, stageName } from './wording.js';

interface TurningPointsProps {
  readonly review: InlayReview;
  readonly names: readonly string[];
  readonly seat: number;
  readonly moveCount: number;
  readonly onSeek: (moveCount: number) => void;
}

interface Point {
  readonly moveCount: number;
  readonly round: number | null;
  /** For the seat's lead. */
  readonly change: number;
  readonly text: string;
}

/** The swings, and the seat's strong turns, in the order of the game. Its own mistakes have their own list. */
function pointsOf({ swings, turns, seats }: InlayReview, seat: number, names: readonly string[]): Point[] {
  const praised = turns.filter((turn) => turn.seat === seat && turn.strong);
  const told = swings.filter((swing) => {
    const isOf = (turn: { round: number | null }): boolean =>
      swing.seat === seat && turn.round === swing.round;
    if (swing.cause === 'mistake' && seats[seat]!.costliest.some(isOf)) return false;
    return swing.cause !== 'strong-turn' || !praised.some(isOf);
  });
  return [
    ...praised.map(({ moveCount, round, strong }) => ({
      moveCount,
      round,
      change: strong!.gain,
      text: PRAISE,
    })),
    ...told.map((swing) => ({
      ...swing,
      change: swing.changes[seat]!,
      text: describeSwing(swing, seat, names),
    })),
  ].sort((a, b) => a.moveCount - b.moveCount);
}

export function TurningPoints({ review, names, seat, moveCount, onSeek }: TurningPointsProps): ReactNode {
  const points = pointsOf(review, seat, names);
  if (points.length === 0) return null;
  return (
    <>
      <h3>Swings and strong turns</h3>
      <ol className="review-turns" aria-label="Swings and strong turns">
        {points.map((point) => (
          <li key={`${point.moveCount} ${point.text}`}>
            <button
              type="button"
              className="review-turn"
              aria-current={point.moveCount === moveCount}
              onClick={() => onSeek(point.moveCount)}
            >
              <strong>{stageName(point.round)}</strong> <small>{point.text}</small>
            </button>
            <span className="review-change" data-gain={point.change > 0}>
              {signed(point.change)}
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}
