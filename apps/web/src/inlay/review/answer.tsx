import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { phrase, Replay, type GameRecord } from 'turnsmith';
import { inlay } from 'turnsmith/inlay';
import type { InlayTurnReview } from 'turnsmith/inlay/bots';
import { useTranslate } from 'turnsmith/react';
import { Segments, useSettings, type Settings } from 'turnsmith/shell';
import { BackButton, Heading, Layout } from './layout.js';
import { betterLine, playedLine } from './lines.js';
import { describeLoss, paragraph, stageName } from './wording.js';

/** Milliseconds for which each position stands. */
const PACE: Readonly<Record<Settings['speed'], number>> = { slow: 2000, normal: 1300, fast: 700, instant: 0 };
/** @translate */
const WAYS = { better: 'Better turn', played: 'Turn played' };

export interface LessonProps {
  readonly record: GameRecord;
  readonly turn: InlayTurnReview;
  readonly menu: ReactNode;
  readonly onBack: () => void;
}

/** Plays the better turn on the table, or the one that was played, and says how they differ. */
export function Answer({
  record,
  turn,
  menu,
  onBack,
  onTry,
}: LessonProps & { readonly onTry: () => void }): ReactNode {
  const t = useTranslate();
  const [shown, setShown] = useState({
    way: 'better' as keyof typeof WAYS,
    moveCount: turn.moveCount,
    plays: true,
  });
  const { way, moveCount, plays } = shown;
  const { steps, session } = useMemo(() => {
    const line = (way === 'better' ? betterLine : playedLine)(record, turn);
    const replay = new Replay(inlay, line.record);
    replay.seek(turn.moveCount);
    return { steps: line.steps, session: replay };
  }, [record, turn, way]);
  useEffect(() => session.seek(moveCount), [session, moveCount]);

  const pace = PACE[useSettings().speed];
  useEffect(() => {
    if (!plays || moveCount >= session.length) return undefined;
    const timer = setTimeout(() => setShown({ way, moveCount: moveCount + 1, plays }), pace);
    return () => clearTimeout(timer);
  }, [way, moveCount, plays, pace, session]);

  const stops = [{ sentences: [phrase('Before the turn')], moveCount: turn.moveCount }, ...steps];
  const current = stops.find((stop) => stop.moveCount >= moveCount);
  const { phrases } = turn.better!;
  const sentences = [...phrases.why, ...phrases[way].flat()];
  return (
    <Layout size="full" game={{ session }} seat={turn.seat} menu={menu} sentences={sentences}>
      <div className="review-head">
        <BackButton onClick={onBack} />
        <Heading>{stageName(t, turn.round)}</Heading>
        <p className="review-loss">{describeLoss(t, turn)}</p>
      </div>
      <p className="review-note">{paragraph(t, phrases.why)}</p>
      <Segments
        legend={t('On the table')}
        options={{ better: t(WAYS.better), played: t(WAYS.played) }}
        value={way}
        onChange={(next) => setShown({ way: next, moveCount: turn.moveCount, plays: true })}
      />
      <ol className="review-steps" aria-label={t(WAYS[way])}>
        {stops.map((stop) => (
          <li key={stop.moveCount}>
            <button
              type="button"
              aria-current={stop === current && 'step'}
              onClick={() => setShown({ way, moveCount: stop.moveCount, plays: false })}
            >
              {paragraph(t, stop.sentences)}
            </button>
          </li>
        ))}
      </ol>
      <button type="button" className="button" onClick={onTry}>
        {t('Try it again')}
      </button>
    </Layout>
  );
}
