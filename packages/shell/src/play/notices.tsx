import type { PlayerFault } from '@turnsmith/core';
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
      <IconButton icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  );
}

interface NoticesProps {
  readonly localGame: LocalGame;
  readonly slot: SaveSlot;
}

/** What went wrong around a game that goes on. */
export function Notices({ localGame: { session, problems }, slot }: NoticesProps): ReactNode {
  const { id, failure } = useStore(slot.state);
  const [openedId] = useState(id);
  const { fault, stuck } = useStore(problems);
  const nameOf = ({ seat }: PlayerFault): string | undefined => session.seats?.[seat]?.name;
  const faultText =
    fault && `${nameOf(fault)} went wrong, so a legal move was played for it. ${fault.message}`;
  const tryAgain = (): void => {
    focusTable();
    for (const { retry } of stuck) retry();
  };
  return (
    <div>
      {failure && (
        <Notice text={`Not saved: ${STORAGE_FAILURES[failure]}. Play on, and export the game to keep it.`}>
          <button type="button" className="button" onClick={() => downloadRecord(session.record)}>
            Export
          </button>
        </Notice>
      )}
      {id !== openedId && (
        <Notice
          key={id}
          text="This game went another way in another tab. Both are kept: this one is now a separate game."
        />
      )}
      {stuck[0] && (
        <div className="notice">
          <p role="alert">{`The game is paused, because ${nameOf(stuck[0].fault)} cannot move. ${stuck[0].fault.message}`}</p>
          <button type="button" className="button" onClick={tryAgain}>
            Try again
          </button>
        </div>
      )}
      {faultText && stuck.length === 0 && <Notice key={faultText} text={faultText} />}
    </div>
  );
}
