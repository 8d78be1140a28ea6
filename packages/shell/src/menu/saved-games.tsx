import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useServices } from '../app/services.js';
import { STORAGE_FAILURES } from '../saves/save-database.js';
import type { SaveList } from '../saves/save-store.js';
import { DeleteDialog } from './delete-dialog.js';
import { ExportAll } from './export-all.js';
import { describeSave, SaveRow, UnreadableRow } from './save-row.js';
import { useNow } from './time-ago.js';

const SHORT_LIST = 5;

interface ShelfProps {
  readonly title: string;
  readonly whenEmpty?: string;
  readonly children: readonly ReactNode[];
}

export function Shelf({ title, whenEmpty, children: rows }: ShelfProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <section className="shelf" aria-label={title}>
      <h2>{title}</h2>
      {rows.length > 0 ? (
        <ul>{showsAll ? rows : rows.slice(0, SHORT_LIST)}</ul>
      ) : (
        <p className="shelf-empty">{whenEmpty}</p>
      )}
      {rows.length > SHORT_LIST && (
        <button type="button" className="button quiet" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${rows.length}`}
        </button>
      )}
    </section>
  );
}

function Warning({ list: { failure, isAtRisk } }: { readonly list: SaveList }): ReactNode {
  const unread = failure ? `Saved games cannot be listed: ${STORAGE_FAILURES[failure]}. ` : '';
  const risk =
    'While storage is full or blocked, new moves are lost when this tab closes. Export a game to keep it.';
  if (!failure && !isAtRisk) return null;
  return (
    <div className="notice">
      <p role="alert">{unread + (failure === 'stalled' && !isAtRisk ? 'Close the other tabs.' : risk)}</p>
    </div>
  );
}

export function SavedGames({ list }: { readonly list: SaveList }): ReactNode {
  const { readable, unreadable, failure } = list;
  const { catalog } = useServices();
  const now = useNow();
  const shelves = useRef<HTMLDivElement>(null);
  const [doomedId, setDoomedId] = useState<string | null>(null);
  const all = [...readable, ...unreadable];
  const doomed = all.find(({ id }) => id === doomedId);
  const onDeleted = (): void => {
    // The dialog gives the focus back to a row that is about to go.
    flushSync(() => setDoomedId(null));
    shelves.current?.focus({ preventScroll: true });
  };
  const rows = (finished: boolean): ReactNode[] =>
    readable
      .filter(({ save }) => save.finished === finished)
      .map((item) => <SaveRow key={item.id} item={item} now={now} onDelete={setDoomedId} />);
  const unknown = failure && 'They cannot be read now.';

  return (
    <>
      <Warning list={list} />
      <div className="menu-columns" ref={shelves} tabIndex={-1}>
        <Shelf title="Unfinished games" whenEmpty={unknown ?? 'Each move is saved as you make it.'}>
          {rows(false)}
        </Shelf>
        <Shelf title="Finished games" whenEmpty={unknown ?? 'A game that you finish can be replayed here.'}>
          {rows(true)}
        </Shelf>
        {unreadable.length > 0 && (
          <Shelf title="Unreadable saves">
            {unreadable.map((item) => (
              <UnreadableRow key={item.id} item={item} now={now} onDelete={setDoomedId} />
            ))}
          </Shelf>
        )}
      </div>
      {all.length > 0 && <ExportAll />}
      {doomed && (
        <DeleteDialog
          doomed={{ id: doomed.id, ...describeSave(catalog, doomed, now) }}
          onKept={() => setDoomedId(null)}
          onDeleted={onDeleted}
        />
      )}
    </>
  );
}
