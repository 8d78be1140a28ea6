import { useMemo, type ReactNode } from 'react';
import { useLog } from '../hooks.js';
import { useNames } from '../names.js';
import { chronicle, type Passage } from './chronicle.js';
import { EventPicture } from './event-picture.js';

function Turn({ actor, lines }: Passage): ReactNode {
  if (actor === null) return <li className="inlay-log-notice">{lines.map(({ text }) => text).join(' ')}</li>;
  return (
    <li className="inlay-log-turn">
      <b>{actor}</b>
      <ol>
        {lines.map(({ event, text, times }, index) => (
          <li key={index} data-event={event.type}>
            <span className="inlay-log-picture">
              <EventPicture event={event} />
            </span>
            {times > 1 ? `${text} ${times} actions` : text}
          </li>
        ))}
      </ol>
    </li>
  );
}

/** The game so far, by round and turn. It is drawn from the record, so undo and resume need no care. */
export function MoveLog(): ReactNode {
  const log = useLog();
  const names = useNames();
  const chapters = useMemo(
    () =>
      chronicle(
        log.flatMap(({ events }) => events),
        names,
      ),
    [log, names],
  );
  return (
    // The table's status line announces each move, so the log stays silent. It has focus so that keys scroll it.
    <div className="inlay-log" role="log" aria-live="off" aria-label="Moves so far" tabIndex={0}>
      <div>
        {chapters.length === 0 && <p className="inlay-log-empty">Moves will be listed here.</p>}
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
      </div>
    </div>
  );
}
