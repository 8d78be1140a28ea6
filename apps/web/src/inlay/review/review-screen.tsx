import { useState, type ReactNode } from 'react';
import type { InlayReview, InlayTurnReview } from 'turnsmith/inlay/bots';
import type { ReviewProps } from 'turnsmith/shell';
import { Analysis } from './analysis.js';
import { Answer } from './answer.js';
import { Overview } from './overview.js';
import { createReviewer, type Reviewer } from './reviewer.js';
import { SecondTry } from './second-try.js';
import './review.css';

interface Lesson {
  readonly kind: 'try' | 'answer';
  readonly turn: InlayTurnReview;
}

/** Inlay's review of a finished game. */
export function ReviewScreen(props: ReviewProps & { readonly reviewer?: Reviewer }): ReactNode {
  const { record, menu } = props;
  const [reviewer] = useState(() => props.reviewer ?? createReviewer());
  const [review, setReview] = useState<InlayReview>();
  const [seat, setSeat] = useState(
    props.seat ?? Math.max(0, record.seats?.findIndex(({ bot }) => !bot) ?? 0),
  );
  const [moveCount, setMoveCount] = useState(record.moves.length);
  const [lesson, setLesson] = useState<Lesson>();
  const open = (kind: Lesson['kind'], turn: InlayTurnReview): void => {
    setMoveCount(turn.moveCount);
    setLesson({ kind, turn });
  };

  if (!review) return <Analysis {...{ record, seat, menu, reviewer }} onDone={setReview} />;
  if (!lesson) {
    return (
      <Overview
        {...{ record, review, seat, moveCount, menu }}
        onSeat={setSeat}
        onSeek={setMoveCount}
        onOpen={open}
      />
    );
  }
  const { kind, turn } = lesson;
  const shared = { record, turn, menu, onBack: () => setLesson(undefined) };
  if (kind === 'answer') return <Answer {...shared} onTry={() => open('try', turn)} />;
  return <SecondTry {...shared} reviewer={reviewer} onAnswer={() => open('answer', turn)} />;
}
