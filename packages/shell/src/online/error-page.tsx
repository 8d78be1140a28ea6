import { InputError, phraseOf } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { showAgain } from '../app/navigation.js';
import { DeadEnd } from '../ui/dead-end.js';
import { reloadLatest } from './reload.js';
import { useAttempt } from './use-attempt.js';

export function outOfDate(): InputError {
  return new InputError('reload', 'This page and the server are of different versions. Reload the page.');
}

function ReloadButton(): ReactNode {
  const t = useTranslate();
  const { isBusy, start } = useAttempt();
  return (
    <button
      type="button"
      className="button primary"
      aria-disabled={isBusy}
      onClick={() => start(reloadLatest)}
    >
      {isBusy ? t('Fetching the new version…') : t('Reload')}
    </button>
  );
}

/** Stands in for a table, or for its setup, and says what to do. An error that no one can act on is thrown. */
export function ErrorPage({ error }: { readonly error: unknown }): ReactNode {
  const t = useTranslate();
  if (!(error instanceof InputError)) throw error;
  const cause = t(phraseOf(error));
  switch (error.code) {
    case 'reload':
      return (
        <DeadEnd
          title={t('There is a new version')}
          cause={cause}
          advice={t('Your seat and your moves are kept.')}
        >
          <ReloadButton />
        </DeadEnd>
      );
    case 'no-server':
      return (
        <DeadEnd
          title={t('Friends cannot join here')}
          cause={t('This site only hands out the app’s files. Online tables need the app’s own server.')}
          advice={t(
            'To host them, run “npm start -- --host 0.0.0.0” in the app’s folder, and open the address that it prints. Here, you can play against bots or share one screen.',
          )}
        />
      );

    case 'no-table':
      return <DeadEnd title={t('This table is not here')} cause={cause} />;
    case 'not-let-in':
      return (
        <DeadEnd title={t('You were not let in')} cause={cause}>
          <button type="button" className="button primary" onClick={showAgain}>
            {t('Back to the table')}
          </button>
        </DeadEnd>
      );
    case 'table-stopped':
      return <DeadEnd title={t('This table is closed')} cause={cause} />;
    default:
      return (
        <DeadEnd title={t('Online play is not possible now')} cause={cause}>
          <button type="button" className="button primary" onClick={showAgain}>
            {t('Try again')}
          </button>
        </DeadEnd>
      );
  }
}
