import { useTranslate } from '@turnsmith/react';
import { useState, type ReactNode, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { useServices } from '../app/services.js';
import { STORAGE_FAILURES } from '../saves/save-database.js';
import type { ReadableSave, SaveList, UnreadableSave } from '../saves/save-store.js';
import { DeleteDialog } from './delete-dialog.js';
import { ExportAll } from './export-all.js';
import { SaveRow, UnreadableRow } from './save-row.js';
import { SaveDetail, titleOfSave } from './save-words.js';
import { useNow } from './time-ago.js';

interface ShelfProps {
  readonly title: string;
  readonly whenEmpty?: string;
  /** How many rows it shows until all are asked for. */
  readonly shortLength?: number;
  readonly children: readonly ReactNode[];
}

export function Shelf({ title, whenEmpty, shortLength = 5, children: rows }: ShelfProps): ReactNode {
  const t = useTranslate();
  const [showsAll, setShowsAll] = useState(false);
  return (
    <section className="shelf" aria-label={title}>
      <h2>{title}</h2>
      {rows.length > 0 ? (
        <ul>{showsAll ? rows : rows.slice(0, shortLength)}</ul>
      ) : (
        <p className="shelf-empty">{whenEmpty}</p>
      )}
      {rows.length > shortLength && (
        <button type="button" className="button quiet" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t('Show fewer') : t('Show all {count}', { count: rows.length })}
        </button>
      )}
    </section>
  );
}

function Warning({ list: { failure, isAtRisk } }: { readonly list: SaveList }): ReactNode {
  const t = useTranslate();
  const unread = failure
    ? [t('Saved games cannot be listed: {cause}.', { cause: t(STORAGE_FAILURES[failure]) })]
    : [];
  const risk = t(
    'While storage is full or blocked, new moves are lost when this tab closes. Export a game to keep it.',
  );
  if (!failure && !isAtRisk) return null;
  return (
    <div className="notice">
      <p role="alert">
        {[...unread, failure === 'stalled' && !isAtRisk ? t('Close the other tabs.') : risk].join(' ')}
      </p>
    </div>
  );
}

interface SaveShelfProps extends Omit<ShelfProps, 'children'>, Pick<SavesProps, 'page'> {
  readonly saves: readonly (ReadableSave | UnreadableSave)[];
}

/** A shelf of saves, each of which can be deleted after a question. */
function SaveShelf({ saves, page, ...shelf }: SaveShelfProps): ReactNode {
  const t = useTranslate();
  const { catalog } = useServices();
  const now = useNow();
  const [doomedId, setDoomedId] = useState<string | null>(null);
  const doomed = saves.find(({ id }) => id === doomedId);
  const onDeleted = (): void => {
    // The dialog gives the focus back to a row that is about to go, perhaps with its whole shelf.
    flushSync(() => setDoomedId(null));
    page.current?.focus({ preventScroll: true });
  };
  return (
    <>
      <Shelf {...shelf}>
        {saves.map((item) =>
          'problem' in item ? (
            <UnreadableRow key={item.id} item={item} now={now} onDelete={setDoomedId} />
          ) : (
            <SaveRow key={item.id} item={item} now={now} onDelete={setDoomedId} />
          ),
        )}
      </Shelf>
      {doomed && (
        <DeleteDialog
          doomed={{
            id: doomed.id,
            title: titleOfSave(t, catalog, doomed),
            detail: <SaveDetail item={doomed} now={now} />,
          }}
          onKept={() => setDoomedId(null)}
          onDeleted={onDeleted}
        />
      )}
    </>
  );
}

interface SavesProps {
  readonly list: SaveList;
  /** Takes the focus after a deletion. */
  readonly page: RefObject<HTMLElement | null>;
}

/** It stands above the games' cards, so it is short, and takes no room while it is empty. */
export function UnfinishedGames({ list, page }: SavesProps): ReactNode {
  const t = useTranslate();
  const saves = list.readable.filter(({ save }) => !save.finished);
  return (
    <>
      <Warning list={list} />
      {saves.length > 0 && (
        <SaveShelf title={t('Unfinished games')} shortLength={3} saves={saves} page={page} />
      )}
    </>
  );
}

export function PastGames({ list: { readable, unreadable, failure }, page }: SavesProps): ReactNode {
  const t = useTranslate();
  return (
    <>
      <SaveShelf
        title={t('Finished games')}
        whenEmpty={
          failure
            ? t('They cannot be read now.')
            : t('Each move is saved as you make it. A game that you finish can be replayed here.')
        }
        saves={readable.filter(({ save }) => save.finished)}
        page={page}
      />
      {unreadable.length > 0 && <SaveShelf title={t('Unreadable saves')} saves={unreadable} page={page} />}
      {readable.length + unreadable.length > 0 && <ExportAll />}
    </>
  );
}
