import { useMemo, useState, type ReactNode } from 'react';
import { hooks, useNames, usePlan } from '../context.js';
import { MoveLog } from '../parts/move-log.js';
import { ToldMoves, type ToldMove } from '../parts/prompt.js';
import { linesOf } from './wording.js';

const MOST_ENTRIES = 150;

/** The latest moves, the newest last. */
export function Log(): ReactNode {
  const plan = usePlan();
  const names = useNames();
  const log = hooks.useLog();
  const entries = useMemo(
    () =>
      log.slice(-MOST_ENTRIES).map((entry) => ({ index: entry.index, lines: linesOf(entry, plan, names) })),
    [log, plan, names],
  );
  return (
    <MoveLog isEmpty={entries.length === 0}>
      <ol className="tk-moves" aria-label={plan.t('Moves')}>
        {entries.flatMap(({ index, lines }) =>
          lines.map((line, at) => <li key={`${index} ${at}`}>{line}</li>),
        )}
      </ol>
    </MoveLog>
  );
}

/** Tells a screen reader of each move as it is played. */
export function Announcer(): ReactNode {
  const plan = usePlan();
  const names = useNames();
  const [said, setSaid] = useState<readonly ToldMove[]>([]);
  hooks.useMoveEvents((entry) => {
    const text = linesOf(entry, plan, names).join(' ');
    setSaid((before) => [
      ...before.slice(-3).filter(({ index }) => index < entry.index),
      { index: entry.index, text },
    ]);
  });
  return (
    <div aria-live="polite">
      <ToldMoves moves={said} />
    </div>
  );
}
