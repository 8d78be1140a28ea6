import { useTranslate } from '@turnsmith/react';
import { MoveLog as LogBox } from '@turnsmith/table';
import { useMemo, type ReactNode } from 'react';
import { useLog } from '../hooks.js';
import { useNames } from '../names.js';
import { chronicle, type Passage } from './chronicle.js';
import { EventPicture } from './event-picture.js';

function Turn({ actor, lines }: Passage): ReactNode {
  if (actor === null) return <li className="inlay-log-notice">{lines.map(({ text }) => text).join(' ')}</li>;
  return (
    <li className="inlay-log-turn">
      <b dir="auto">{actor}</b>
      <ol>
        {lines.map((line, index) => (
          <li key={index} data-event={line.event.type}>
            <span className="inlay-log-picture">
              <EventPicture event={line.event} />
            </span>
            <span>{line.text}</span>
            {line.event.type === 'complete' && line.event.puzzle.points > 0 && (
              <b className="inlay-log-gain">{` +${line.event.puzzle.points}`}</b>
            )}
          </li>
        ))}
      </ol>
    </li>
  );
}

/** The game so far, by round and turn. It is drawn from the record, so undo and resume need no care. */
export function MoveLog(): ReactNode {
  const t = useTranslate();
  const log = useLog();
  const names = useNames();
  const chapters = useMemo(() => chronicle(t, log, names), [t, log, names]);
  return (
    <LogBox className="inlay-log" isEmpty={chapters.length === 0}>
      {chapters.map(({ title, passages }) => (
        <div key={title}>
          <p className="inlay-log-round">{title}</p>
          <ol aria-label={title}>
            {passages.map((passage, index) => (
              <Turn key={index} {...passage} />
            ))}
          </ol>
        </div>
      ))}
    </LogBox>
  );
}
