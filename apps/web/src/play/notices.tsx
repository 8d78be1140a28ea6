import type { GameFeed, PlayerFault } from '@turnsmith/core';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { downloadRecord } from '../saves/download.js';
import type { SaveSlot } from '../saves/save-slot.js';
import { IconButton } from '../ui/icon-button.js';

const FAILURES = {
  full: 'Not saved: the browser’s storage is full.',
  blocked: 'Not saved: the browser’s storage is blocked.',
  tooLong: 'Not saved: the game is past the limit of 50,000 moves.',
};

function Notice({ text, children }: { readonly text: string; readonly children?: ReactNode }): ReactNode {
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  const dismiss = (): void => {
    (
      document.querySelector<HTMLElement>('.stage-table > [tabindex]') ?? document.querySelector('main')
    )?.focus();
    setDismissed(true);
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
  readonly session: GameFeed;
  readonly slot: SaveSlot;
  readonly fault: PlayerFault | null;
}

/** What went wrong around a game that goes on. */
export function Notices({ session, slot, fault }: NoticesProps): ReactNode {
  const { id, failure } = useStore(slot.state);
  const [openedId] = useState(id);
  const faultText =
    fault &&
    `${session.seats?.[fault.seat]?.name.slice(0, 40)} went wrong, so a legal move was played for it. ${fault.message}`;
  return (
    <div>
      {failure && (
        <Notice text={`${FAILURES[failure]} Play on, and export the game to keep it.`}>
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
      {faultText && <Notice key={faultText} text={faultText} />}
    </div>
  );
}
