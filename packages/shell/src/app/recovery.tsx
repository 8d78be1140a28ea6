import { messageOf, phrase, phraseOf, type Phrase } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import { Component, useEffect, useState, type ReactNode } from 'react';
import { downloadRecord } from '../saves/download.js';
import { DeadEnd } from '../ui/dead-end.js';
import { useServices } from './services.js';

/** How browsers and Vite word a script or a stylesheet that could not be fetched. */
const FAILED_FETCH = /dynamically imported module|Importing a module script failed|Unable to preload/i;

/** The cause of a failure, in a player's words. */
export function causeOf(error: unknown): Phrase {
  if (!FAILED_FETCH.test(messageOf(error))) return phraseOf(error);
  return phrase(
    'A part of the app could not be fetched. The connection is down, or the app has just been updated.',
  );
}

export function Recovery({ error }: { readonly error: unknown }): ReactNode {
  const t = useTranslate();
  const query = new URLSearchParams(location.search);
  const slot = useServices().saves.slotOf(query.get('save') ?? query.get('replay') ?? '');
  const [advice, setAdvice] = useState<Phrase>();
  useEffect(() => {
    void slot?.flush().then(() => {
      const unsaved = phrase('Your moves are not saved. Export the game before you reload.');
      setAdvice(slot.isUnsaved ? unsaved : phrase('Your moves are kept. Reload to go on from the last one.'));
    });
  }, [slot]);

  return (
    <DeadEnd title={t('Something went wrong')} cause={t(causeOf(error))} advice={advice && t(advice)}>
      <button type="button" className="button primary" onClick={() => location.reload()}>
        {t('Reload')}
      </button>
      {slot && (
        <button type="button" className="button" onClick={() => downloadRecord(slot.held.save.record)}>
          {t('Export the game')}
        </button>
      )}
    </DeadEnd>
  );
}

interface BoundaryState {
  readonly failure?: { readonly error: unknown };
}

export class RecoveryBoundary extends Component<{ readonly children: ReactNode }, BoundaryState> {
  override state: BoundaryState = {};

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { failure: { error } };
  }

  override render(): ReactNode {
    return this.state.failure ? <Recovery error={this.state.failure.error} /> : this.props.children;
  }
}
