import type { ReactNode } from 'react';
import { Link, Problem } from 'turnsmith/shell';
import { Heading } from './layout.js';
import type { RunState } from './review-run.js';

export function Progress({
  progress,
  onCancel,
}: Pick<RunState, 'progress'> & { readonly onCancel: () => void }): ReactNode {
  return (
    <div className="review-head">
      <div className="review-task">
        <progress aria-label="Turns judged" value={progress?.done ?? 0} max={progress?.total ?? 1} />
        <p>{progress ? `${progress.done} of ${progress.total} turns judged` : 'Starting…'}</p>
      </div>
      <button type="button" className="button" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}

export function Stopped({
  cause,
  onStart,
}: Pick<RunState, 'cause'> & { readonly onStart: () => void }): ReactNode {
  return (
    <>
      <Heading>{cause === undefined ? 'The review was cancelled' : 'The review failed'}</Heading>
      {cause && <Problem text={cause} />}
      <div className="row">
        <button type="button" className="button primary" onClick={onStart}>
          Start again
        </button>
        <Link to="" className="button">
          Main menu
        </Link>
      </div>
    </>
  );
}
