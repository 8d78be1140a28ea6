import type { ReactNode } from 'react';
import { nameOfSeat, type GameRecord } from 'turnsmith';
import type { InlayReview, InlayTurnReview } from 'turnsmith/inlay/bots';
import { useTranslate } from 'turnsmith/react';
import { Chart } from './chart.js';
import { Heading, Layout, useReplay } from './layout.js';
import { Progress, Stopped } from './progress.js';
import { useRunState, type ReviewRun } from './review-run.js';
import { TurningPoints } from './turning-points.js';
import type { Lesson } from './use-lesson.js';
import { decimal, describeLoss, stageName } from './wording.js';

interface OverviewProps {
  readonly record: GameRecord;
  readonly run: ReviewRun;
  /** Whose turns are listed. */
  readonly seat: number;
  /** The position on the table. */
  readonly moveCount: number;
  readonly menu: ReactNode;
  readonly onSeat: (seat: number) => void;
  readonly onSeek: (moveCount: number) => void;
  readonly onOpen: (kind: Lesson['kind'], turn: InlayTurnReview) => void;
}

interface MistakesProps extends OverviewProps {
  readonly review: InlayReview;
  readonly isWhole: boolean;
}

/** Nothing here gives a better turn away, so that each can still be looked for. */
function Mistakes({ review, isWhole, seat, moveCount, onSeek, onOpen }: MistakesProps): ReactNode {
  const t = useTranslate();
  const { costliest, meanLoss } = review.seats[seat]!;
  if (costliest.length === 0) {
    if (!isWhole) return null;
    return (
      <div className="review-note" data-sound="true">
        <h3>{t('A clean game')}</h3>
        <p>{t('No turn lost more than the review’s own noise.')}</p>
      </div>
    );
  }
  return (
    <>
      <div className="review-caption">
        <h3>{costliest.length > 1 || !isWhole ? t('Costliest turns') : t('The one costly turn')}</h3>
        <p>{t('{points} points lost a turn', { points: decimal(t, meanLoss, 2) })}</p>
      </div>
      <ol className="review-turns" aria-label={t('Costliest turns')}>
        {costliest.map((turn) => (
          <li key={turn.moveCount}>
            <button
              type="button"
              className="review-turn"
              aria-current={turn.moveCount === moveCount}
              onClick={() => onSeek(turn.moveCount)}
            >
              <strong>{stageName(t, turn.round)}</strong> <span>{describeLoss(t, turn)}</span>
            </button>
            <button type="button" className="button primary" onClick={() => onOpen('try', turn)}>
              {t('Try it again')}
            </button>
            <button
              type="button"
              className="button"
              aria-label={t('Show a better turn')}
              onClick={() => onOpen('show', turn)}
            >
              {t('Show')}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

/** The chart and the lists, which grow while the game is being judged. */
export function Overview(props: OverviewProps): ReactNode {
  const t = useTranslate();
  const { record, run, seat, moveCount, menu, onSeat, onSeek } = props;
  const { stage, review, progress, cause } = useRunState(run);
  const game = useReplay(record, moveCount);
  const names = record.seats!.map((who, each) => nameOfSeat(t, each, who));
  if (stage === 'cancelled' || stage === 'failed') {
    return (
      <Layout size="brief" game={game} seat={seat} menu={menu}>
        <Stopped cause={cause} onStart={() => run.start()} />
      </Layout>
    );
  }
  return (
    <Layout size="full" game={game} seat={seat} menu={menu}>
      <div className="review-head">
        <Heading>{t('Review')}</Heading>
        {names.length > 1 && (
          <select
            className="input"
            aria-label={t('Player')}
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
      {stage === 'running' && <Progress progress={progress} onCancel={() => run.cancel()} />}
      {review && (
        <>
          <Chart {...{ review, names, seat, moveCount, onSeek }} length={record.moves.length} />
          <Mistakes {...props} review={review} isWhole={stage === 'done'} />
          <TurningPoints {...{ review, names, seat, moveCount, onSeek }} />
        </>
      )}
      <p className="review-small">
        {t(
          'Each turn is judged by what its player could see at the time. The points are estimates of the lead over the other side.',
        )}
      </p>
    </Layout>
  );
}
