import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { SaveList } from '../saves/save-store.js';
import { DeleteDialog } from './delete-dialog.js';
import { SaveRow, UnreadableRow, type Doomed } from './save-row.js';
import './saved-games.css';

const SHORT_LIST = 5;

interface ShelfProps {
  readonly title: string;
  readonly whenEmpty?: string;
  readonly children: readonly ReactNode[];
}

function Shelf({ title, whenEmpty, children: rows }: ShelfProps): ReactNode {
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

interface SavedGamesProps {
  readonly list: SaveList;
  readonly onChange: () => void;
}

export function SavedGames({
  list: { readable, unreadable, isAtRisk },
  onChange,
}: SavedGamesProps): ReactNode {
  const shelves = useRef<HTMLDivElement>(null);
  const [doomed, setDoomed] = useState<Doomed | null>(null);
  const onDeleted = (): void => {
    // The dialog gives the focus back to a row that is about to go.
    flushSync(() => setDoomed(null));
    shelves.current?.focus({ preventScroll: true });
    onChange();
  };
  const rows = (finished: boolean): ReactNode[] =>
    readable
      .filter(({ save }) => save.finished === finished)
      .map((item) => <SaveRow key={item.id} item={item} onDelete={setDoomed} />);

  return (
    <>
      {isAtRisk && (
        <div className="notice">
          <p role="alert">
            The browser’s storage is full or blocked, so games are lost when this tab closes. Export a game to
            keep it.
          </p>
        </div>
      )}
      <div className="menu-columns" ref={shelves} tabIndex={-1}>
        <Shelf title="Unfinished games" whenEmpty="Each move is saved as you make it.">
          {rows(false)}
        </Shelf>
        <Shelf title="Finished games" whenEmpty="A game that you finish can be replayed here.">
          {rows(true)}
        </Shelf>
        {unreadable.length > 0 && (
          <Shelf title="Unreadable saves">
            {unreadable.map((item) => (
              <UnreadableRow key={item.id} item={item} onDelete={setDoomed} />
            ))}
          </Shelf>
        )}
      </div>
      {doomed && <DeleteDialog doomed={doomed} onKept={() => setDoomed(null)} onDeleted={onDeleted} />}
    </>
  );
}
