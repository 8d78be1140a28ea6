import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { HumanPlayer, type GameRecord, type Player } from 'turnsmith';
import { inlay, inlayActionConstructors, type Inlay } from 'turnsmith/inlay';
import { useGame, useTranslate } from 'turnsmith/react';
import { Problem } from 'turnsmith/shell';
import type { LessonProps } from './answer.js';
import { BackButton, Heading, Layout, useReplay } from './layout.js';
import { branch } from './lines.js';
import type { Reviewer } from './reviewer.js';
import { useTask } from './use-task.js';
import { describeLoss, stageName, verdictOn } from './wording.js';

interface SecondTryProps extends LessonProps {
  readonly reviewer: Reviewer;
  readonly onAnswer: () => void;
}

const wait = (): Promise<never> => new Promise(() => {});
/** Sits in every other seat, since a try is over before anyone answers it. */
const IDLE: Player<Inlay> = { getActionAsync: wait, getRewardAsync: wait };

function Trying(props: SecondTryProps & { readonly onPlayed: (attempt: GameRecord) => void }): ReactNode {
  const t = useTranslate();
  const { record, turn, menu, onBack, onAnswer, onPlayed } = props;
  const game = useGame(inlayActionConstructors, () => ({
    game: inlay,
    record: branch(record, turn.moveCount),
    players: record.seats!.map((_, seat) => (seat === turn.seat ? new HumanPlayer<Inlay>() : IDLE)),
  }));
  const { session } = game;
  const finish = useEffectEvent(() => onPlayed(session.record));
  useEffect(() => {
    const number = session.view(turn.seat).turn;
    const subscription = session.state$.subscribe(({ requests }) => {
      if (!requests.some((request) => request.seat === turn.seat && request.turn === number)) finish();
    });
    return () => subscription.unsubscribe();
  }, [session, turn]);

  return (
    <Layout size="task" game={game} seat={turn.seat} menu={menu}>
      <div className="review-head">
        <BackButton onClick={onBack} />
        <div className="review-task">
          <h2>{t('Find a better turn')}</h2>
          <p>
            {stageName(t, turn.round)} · <span>{describeLoss(t, turn)}</span>
          </p>
        </div>
        <button type="button" className="button" aria-label={t('Show a better turn')} onClick={onAnswer}>
          {t('Show')}
        </button>
      </div>
      <p className="review-aside soft">
        {t(
          'Play this turn once more on the table. It is judged when it ends, and your saved game stays as it is.',
        )}
      </p>
    </Layout>
  );
}

function Judged(
  props: SecondTryProps & { readonly attempt: GameRecord; readonly onRetry: () => void },
): ReactNode {
  const t = useTranslate();
  const { attempt, turn, menu, reviewer, onBack, onAnswer, onRetry } = props;
  const task = useTask((signal) => reviewer.turn(attempt, turn.seat, signal));
  const verdict = task.stage === 'done' ? verdictOn(t, task.result, turn) : undefined;
  return (
    <Layout size="brief" game={useReplay(attempt)} seat={turn.seat} menu={menu}>
      <div className="review-head">
        <BackButton onClick={onBack} />
        <Heading>{t('{stage}, once more', { stage: stageName(t, turn.round) })}</Heading>
      </div>
      {task.stage === 'failed' ? (
        <Problem text={t('This try could not be judged. {cause}', { cause: t(task.cause) })} />
      ) : (
        <div className="review-note" role="status" data-sound={verdict?.isSound}>
          <h3>{verdict?.headline ?? t('Judging this try…')}</h3>
          {verdict && <p>{verdict.detail}</p>}
        </div>
      )}
      <div className="row">
        <button type="button" className={verdict?.isSound ? 'button' : 'button primary'} onClick={onRetry}>
          {t('Try it again')}
        </button>
        <button type="button" className="button" onClick={onAnswer}>
          {verdict?.isSound ? t('Show the review’s turn') : t('Show a better turn')}
        </button>
      </div>
    </Layout>
  );
}

/** Lets a turn be played once more on the real table, and judges it. Nothing of it is saved. */
export function SecondTry(props: SecondTryProps): ReactNode {
  const [attempt, setAttempt] = useState<GameRecord>();
  if (!attempt) return <Trying {...props} onPlayed={setAttempt} />;
  return <Judged {...props} attempt={attempt} onRetry={() => setAttempt(undefined)} />;
}
