import { nameOfSeat, phraseOf, type PhraseValues, type PlayerFault } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { downloadRecord } from '../saves/download.js';
import { STORAGE_FAILURES } from '../saves/save-database.js';
import type { SaveSlot } from '../saves/save-slot.js';
import { IconButton } from '../ui/icon-button.js';
import type { LocalGame } from './local-game.js';

function focusTable(): void {
  (
    document.querySelector<HTMLElement>('.stage-table > [tabindex]') ?? document.querySelector('main')
  )?.focus();
}

export function Notice({
  text,
  onDismiss,
  children,
}: {
  readonly text: string;
  readonly onDismiss?: () => void;
  readonly children?: ReactNode;
}): ReactNode {
  const t = useTranslate();
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  const dismiss = (): void => {
    focusTable();
    setDismissed(true);
    onDismiss?.();
  };
  return (
    <div className="notice">
      <p role="alert">{text}</p>
      {children}
      <IconButton icon="close" label={t('Dismiss')} onClick={dismiss} />
    </div>
  );
}

interface NoticesProps {
  readonly localGame: LocalGame;
  readonly slot: SaveSlot;
}

/** What went wrong around a game that goes on. */
export function Notices({ localGame: { session, problems }, slot }: NoticesProps): ReactNode {
  const t = useTranslate();
  const { id, failure } = useStore(slot.state);
  const [openedId] = useState(id);
  const { fault, stuck } = useStore(problems);
  const valuesOf = (found: PlayerFault): PhraseValues => ({
    name: nameOfSeat(t, found.seat, session.seats?.[found.seat]),
    cause: phraseOf(found),
  });
  const tryAgain = (): void => {
    focusTable();
    for (const { retry } of stuck) retry();
  };
  return (
    <div>
      {failure && (
        <Notice
          text={t('Not saved: {cause}. Play on, and export the game to keep it.', {
            cause: t(STORAGE_FAILURES[failure]),
          })}
        >
          <button type="button" className="button" onClick={() => downloadRecord(session.record)}>
            {t('Export')}
          </button>
        </Notice>
      )}
      {id !== openedId && (
        <Notice
          key={id}
          text={t(
            'This game went another way in another tab. Both are kept: this one is now a separate game.',
          )}
        />
      )}
      {stuck[0] && (
        <div className="notice">
          <p role="alert">
            {t('The game is paused, because {name} cannot move. {cause}', valuesOf(stuck[0].fault))}
          </p>
          <button type="button" className="button" onClick={tryAgain}>
            {t('Try again')}
          </button>
        </div>
      )}
      {fault && stuck.length === 0 && (
        <Notice
          key={`${fault.seat}:${fault.message}`}
          text={t('{name} went wrong, so a legal move was played for it. {cause}', valuesOf(fault))}
        />
      )}
    </div>
  );
}
