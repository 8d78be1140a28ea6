import { useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { hooks, useNames, usePlan } from '../context.js';
import { linesOf } from './wording.js';

const MOST_ENTRIES = 150;

/** The latest moves, the newest last. It keeps to its end unless the reader has scrolled up. */
export function Log(): ReactNode {
  const plan = usePlan();
  const names = useNames();
  const log = hooks.useLog();
  const list = useRef<HTMLOListElement>(null);
  const isAtEnd = useRef(true);
  const entries = useMemo(
    () =>
      log.slice(-MOST_ENTRIES).map((entry) => ({ index: entry.index, lines: linesOf(entry, plan, names) })),
    [log, plan, names],
  );
  useLayoutEffect(() => {
    if (isAtEnd.current) list.current!.scrollTop = list.current!.scrollHeight;
  }, [entries]);
  return (
    <ol
      ref={list}
      className="tk-log"
      aria-label="Moves"
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) =>
        (isAtEnd.current = scrollHeight - scrollTop - clientHeight < 20)
      }
    >
      {entries.flatMap(({ index, lines }) => lines.map((line, at) => <li key={`${index} ${at}`}>{line}</li>))}
    </ol>
  );
}

/** Tells a screen reader of each move as it is played. */
export function Announcer(): ReactNode {
  const plan = usePlan();
  const names = useNames();
  const [said, setSaid] = useState<readonly { readonly index: number; readonly text: string }[]>([]);
  hooks.useMoveEvents((entry) => {
    const text = linesOf(entry, plan, names).join(' ');
    setSaid((before) => [
      ...before.slice(-3).filter(({ index }) => index < entry.index),
      { index: entry.index, text },
    ]);
  });
  return (
    <div className="tk-unseen" aria-live="polite">
      {said.map(({ index, text }) => (
        <p key={index}>{text}</p>
      ))}
    </div>
  );
}
