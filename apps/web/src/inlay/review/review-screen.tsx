import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import type { GameRecord } from 'turnsmith';
import type { InlayTurnReview } from 'turnsmith/inlay/bots';
import { LanguageProvider, type Translations } from 'turnsmith/react';
import type { ReviewProps } from 'turnsmith/shell';
import { Answer } from './answer.js';
import { Overview } from './overview.js';
import { ReviewRun, useRunState } from './review-run.js';
import { createReviewer, type Reviewer } from './reviewer.js';
import { SecondTry } from './second-try.js';
import { countInAddress, useLesson, type Lesson } from './use-lesson.js';
import './review.css';

const TRANSLATIONS: readonly Translations[] = [
  {
    de: () => import('../../../locales/inlay-review/de.po'),
    es: () => import('../../../locales/inlay-review/es.po'),
  },
];

interface ScreenProps extends ReviewProps {
  readonly reviewer: Reviewer;
  readonly runFor: (record: GameRecord) => ReviewRun;
}

function Screen({ record, seat: ownSeat, menu, reviewer, runFor }: ScreenProps): ReactNode {
  const [run] = useState(() => runFor(record));
  useEffect(() => run.start(), [run]);
  const { review } = useRunState(run);
  const [seat, setSeat] = useState(ownSeat ?? Math.max(0, record.seats?.findIndex(({ bot }) => !bot) ?? 0));
  const [moveCount, setMoveCount] = useState(() =>
    Math.min(countInAddress('move') ?? Infinity, record.moves.length),
  );
  const { lesson, open, close } = useLesson();
  const onOpen = (kind: Lesson['kind'], turn: InlayTurnReview): void => {
    setMoveCount(turn.moveCount);
    open({ kind, moveCount: turn.moveCount }, turn.seat);
  };

  const turn = review?.turns.find((each) => each.better && each.moveCount === lesson?.moveCount);
  if (!turn) {
    return (
      <Overview {...{ record, run, seat, moveCount, menu, onOpen }} onSeat={setSeat} onSeek={setMoveCount} />
    );
  }
  const shared = { record, turn, menu, onBack: close };
  if (lesson!.kind === 'show') return <Answer {...shared} onTry={() => onOpen('try', turn)} />;
  return <SecondTry {...shared} reviewer={reviewer} onAnswer={() => onOpen('show', turn)} />;
}

/** Inlay's review of a finished game. It keeps the latest review, so that coming back to it costs no time. */
export function createReviewScreen(reviewer: Reviewer = createReviewer()): ComponentType<ReviewProps> {
  let latest: ReviewRun | undefined;
  const runFor = (record: GameRecord): ReviewRun => {
    if (latest?.isOf(record)) return latest;
    latest?.cancel();
    return (latest = new ReviewRun(record, reviewer));
  };
  return (props) => (
    <LanguageProvider translations={TRANSLATIONS}>
      <Screen {...props} reviewer={reviewer} runFor={runFor} />
    </LanguageProvider>
  );
}
