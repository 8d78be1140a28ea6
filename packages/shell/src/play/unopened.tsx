import { LanguageProvider, useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { Link, showAgain } from '../app/navigation.js';
import { downloadRecord, downloadStored } from '../saves/download.js';
import { STORAGE_FAILURES } from '../saves/save-database.js';
import type { SaveSlot } from '../saves/save-slot.js';
import type { UnopenedSave } from '../saves/save-store.js';
import { DEAD_END_TRANSLATIONS } from '../translations.js';
import { DeadEnd } from '../ui/dead-end.js';

interface UnopenedProps {
  readonly save: UnopenedSave;
  /** The start link that the address has beside the save. */
  readonly startLink?: string;
}

function WhyUnopened({ save, startLink }: UnopenedProps): ReactNode {
  const t = useTranslate();
  const startAnew = startLink && (
    <Link to={startLink} className="button">
      {t('Start a new game')}
    </Link>
  );
  if (save.problem === 'unreadable') {
    return (
      <DeadEnd title={t('This save cannot be read')} cause={t(save.cause)} advice={t('It is kept as it is.')}>
        <button type="button" className="button primary" onClick={() => downloadStored(save.id, save.stored)}>
          {t('Download the save')}
        </button>
      </DeadEnd>
    );
  }
  if (save.problem === 'missing') {
    return (
      <DeadEnd
        title={t('This game is not here')}
        cause={t('This browser has no saved game at this address.')}
        advice={t(
          'It was deleted, or played in another browser. To move a game, export it there and import it here.',
        )}
      >
        {startAnew}
      </DeadEnd>
    );
  }
  return (
    <DeadEnd
      title={t('This game cannot be opened')}
      cause={t('Saved games cannot be read: {cause}.', { cause: t(STORAGE_FAILURES[save.problem]) })}
      advice={t(
        'Moves that were made while it was so are gone, unless you exported them. What was saved before is untouched.',
      )}
    >
      <button type="button" className="button primary" onClick={showAgain}>
        {t('Try again')}
      </button>
      {startAnew}
    </DeadEnd>
  );
}

export function Unopened(props: UnopenedProps): ReactNode {
  return (
    <LanguageProvider translations={DEAD_END_TRANSLATIONS}>
      <WhyUnopened {...props} />
    </LanguageProvider>
  );
}

function DeletedGame({ slot }: { readonly slot: SaveSlot }): ReactNode {
  const t = useTranslate();
  return (
    <DeadEnd
      title={t('This game was deleted')}
      cause={t('It was deleted in another window, or with the browser’s site data.')}
      advice={t('This window still has its moves, until you leave.')}
    >
      <button type="button" className="button primary" onClick={() => slot.restore()}>
        {t('Bring it back')}
      </button>
      <button type="button" className="button" onClick={() => downloadRecord(slot.held.save.record)}>
        {t('Export')}
      </button>
    </DeadEnd>
  );
}

/** Stands in for a game that was deleted while this tab had it open. */
export function Deleted({ slot }: { readonly slot: SaveSlot }): ReactNode {
  return (
    <LanguageProvider translations={DEAD_END_TRANSLATIONS}>
      <DeletedGame slot={slot} />
    </LanguageProvider>
  );
}
