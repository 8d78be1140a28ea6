import { useTranslate } from '@turnsmith/react';
import { useEffect, useState, type ReactNode, type RefObject } from 'react';
import { useActionState, useView } from '../hooks.js';
import { cueFor, isClashing } from './cue.js';
import { lessonIndex, LESSONS } from './lessons.js';

interface CoachProps {
  /** Holds the table whose spots are marked. */
  readonly stage: RefObject<HTMLElement | null>;
  /** Shown once the game is over. */
  readonly children: ReactNode;
}

function selectorOf(spot: string): string {
  const [kind, name] = spot.split(':');
  return kind === 'key' ? `[aria-keyshortcuts~="${name}"]` : `[data-spot="${spot}"]`;
}

/** Says what to do next, and marks it on the table. It lies beside the table, so it covers nothing. */
export function Coach({ stage, children }: CoachProps): ReactNode {
  const t = useTranslate();
  const view = useView();
  const action = useActionState((state) => state);
  const [hasClashed, setClashed] = useState(false);
  if (!hasClashed && isClashing(view, action)) setClashed(true);

  const { title, rule, task, spots } = cueFor(view, action, hasClashed);
  const key = spots.find((spot) => spot.startsWith('key:'))?.split(':')[1];
  const isOver = view.phase === 'finished';
  const done = isOver ? LESSONS.length : lessonIndex(view);

  useEffect(() => {
    const marked = spots.flatMap((spot) => [...stage.current!.querySelectorAll(selectorOf(spot))]);
    for (const element of marked) element.setAttribute('data-coached', '');
    return () => marked.forEach((element) => element.removeAttribute('data-coached'));
  }, [stage, spots]);

  return (
    <section className="inlay-coach" aria-label={t('Tutorial')} data-over={isOver}>
      <progress aria-label={t('Lessons done')} value={done} max={LESSONS.length} />
      <div className="inlay-coach-words" aria-live="polite">
        <p className="inlay-coach-rule">
          <b>{`${t(title)}.`}</b> <span>{t(rule)}</span>
        </p>
        {task && (
          <p className="inlay-coach-task">
            <span>{t(task)}</span>
            {key && <kbd>{key}</kbd>}
          </p>
        )}
      </div>
      {isOver && children}
    </section>
  );
}
