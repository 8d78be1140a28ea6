import { useState, type ReactNode } from 'react';
import type { GameRecord } from 'turnsmith';
import type { InlayReview } from 'turnsmith/inlay/bots';
import { Link, Problem } from 'turnsmith/shell';
import { Heading, Layout, useReplay } from './layout.js';
import type { Reviewer } from './reviewer.js';
import { useTask } from './use-task.js';

interface AnalysisProps {
  readonly record: GameRecord;
  readonly seat: number;
  readonly menu: ReactNode;
  readonly reviewer: Reviewer;
  readonly onDone: (review: InlayReview) => void;
}

function Stopped({
  title,
  cause,
  onStart,
}: {
  title: string;
  cause?: string;
  onStart: () => void;
}): ReactNode {
  return (
    <>
      <Heading>{title}</Heading>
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

function Run(
  props: AnalysisProps & { readonly onCancel: () => void; readonly onStart: () => void },
): ReactNode {
  const { record, reviewer, onDone, onCancel, onStart } = props;
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const task = useTask(async (signal) => {
    onDone(
      await reviewer.game(record, { signal, onProgress: (done, total) => setProgress({ done, total }) }),
    );
  });
  if (task.stage === 'failed')
    return <Stopped title="The review failed" cause={task.cause} onStart={onStart} />;
  return (
    <>
      <Heading>Reviewing the game…</Heading>
      <progress aria-label="Turns judged" value={progress?.done ?? 0} max={progress?.total ?? 1} />
      <div className="review-head">
        <p className="soft">
          {progress ? `${progress.done} of ${progress.total} turns judged` : 'Starting…'}
        </p>
        <button type="button" className="button" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </>
  );
}

/** The final position, while the game is being analysed. */
export function Analysis(props: AnalysisProps): ReactNode {
  const [runs, setRuns] = useState(0);
  const [isCancelled, setCancelled] = useState(false);
  const start = (): void => {
    setRuns(runs + 1);
    setCancelled(false);
  };
  return (
    <Layout size="brief" game={useReplay(props.record)} seat={props.seat} menu={props.menu}>
      {isCancelled ? (
        <Stopped title="The review was cancelled" onStart={start} />
      ) : (
        <Run key={runs} {...props} onCancel={() => setCancelled(true)} onStart={start} />
      )}
    </Layout>
  );
}
