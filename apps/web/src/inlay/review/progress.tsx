import type { ReactNode } from 'react';
import { useTranslate } from 'turnsmith/react';
import { Link, Problem } from 'turnsmith/shell';
import { Heading } from './layout.js';
import type { RunState } from './review-run.js';

export function Progress({
  progress,
  onCancel,
}: Pick<RunState, 'progress'> & { readonly onCancel: () => void }): ReactNode {
  const t = useTranslate();
  return (
    <div className="review-head">
      <div className="review-task">
        <progress aria-label={t('Turns judged')} value={progress?.done ?? 0} max={progress?.total ?? 1} />
        <p>{progress ? t('{done} of {total} turns judged', progress) : t('Starting…')}</p>
      </div>
      <button type="button" className="button" onClick={onCancel}>
        {t('Cancel')}
      </button>
    </div>
  );
}

export function Stopped({
  cause,
  onStart,
}: Pick<RunState, 'cause'> & { readonly onStart: () => void }): ReactNode {
  const t = useTranslate();
  return (
    <>
      <Heading>{cause === undefined ? t('The review was cancelled') : t('The review failed')}</Heading>
      {cause && <Problem text={t(cause)} />}
      <div className="row">
        <button type="button" className="button primary" onClick={onStart}>
          {t('Start again')}
        </button>
        <Link to="" className="button">
          {t('Main menu')}
        </Link>
      </div>
    </>
  );
}
