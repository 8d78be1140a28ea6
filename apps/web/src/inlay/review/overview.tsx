import type { ReactNode } from 'react';
import type { GameRecord } from 'turnsmith';
import type { InlayReview, InlayTurnReview } from 'turnsmith/inlay/bots';
import { Chart } from './chart.js';
import { Heading, Layout, useReplay } from './layout.js';
import { stageName, tenths } from './wording.js';

interface OverviewProps {
  readonly record: GameRecord;
  readonly review: InlayReview;
  /** Whose turns are listed. */
  readonly seat: number;
  /** The position on the table. */
  readonly moveCount: number;
  readonly menu: ReactNode;
  readonly onSeat: (seat: number) => void;
  readonly onSeek: (moveCount: number) => void;
  readonly onOpen: (kind: 'try' | 'answer', turn: InlayTurnReview) => void;
}

/** Nothing here gives a better turn away, so that each can still be looked for. */
function Mistakes({ review, seat, moveCount, onSeek, onOpen }: OverviewProps): ReactNode {
  const { costliest, meanLoss } = review.seats[seat]!;
  if (costliest.length === 0) {
    return (
      <div className="review-note" data-sound="true">
        <h3>A clean game</h3>
        <p>No turn lost more than the review’s own noise.</p>
      </div>
    );
  }
  return (
    <>
      <div className="review-caption">
        <h3>{costliest.length > 1 ? 'Costliest turns' : 'The one costly turn'}</h3>
        <p>{meanLoss.toFixed(2)} points lost a turn</p>
      </div>
      <ol className="review-turns" aria-label="Costliest turns">
        {costliest.map((turn) => (
          <li key={turn.moveCount}>
            <button
              type="button"
              className="review-turn"
              aria-current={turn.moveCount === moveCount}
              onClick={() => onSeek(turn.moveCount)}
            >
              <strong>{stageName(turn.round)}</strong> <span>{tenths(turn.loss)} points lost</span>
            </button>
            <button type="button" className="button primary" onClick={() => onOpen('try', turn)}>
              Try it again
            </button>
            <button
              type="button"
              className="button"
              aria-label="Show a better turn"
              onClick={() => onOpen('answer', turn)}
            >
              Show
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

export function Overview(props: OverviewProps): ReactNode {
  const { record, review, seat, moveCount, menu, onSeat, onSeek } = props;
  const names = review.seats.map((_, each) => record.seats?.[each]?.name ?? `Player ${each + 1}`);
  return (
    <Layout size="full" game={useReplay(record, moveCount)} seat={seat} menu={menu}>
      <div className="review-head">
        <Heading>Review</Heading>
        {names.length > 1 && (
          <select
            className="input"
            aria-label="Player"
            value={seat}
            onChange={({ target }) => onSeat(Number(target.value))}
          >
            {names.map((name, each) => (
              <option key={each} value={each}>
                {name}
              </option>
            ))}
          </select>
        )}
      </div>
      <Chart {...{ review, names, seat, moveCount, onSeek }} />
      <Mistakes {...props} />
      <p className="review-small">
        Each turn is judged by what its player could see at the time. The points are estimates.
      </p>
    </Layout>
  );
}
