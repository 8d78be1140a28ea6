import { InputError } from '@turnsmith/core';
import type { ReactNode } from 'react';
import { showAgain } from '../app/navigation.js';
import { DeadEnd } from '../ui/dead-end.js';
import { reloadLatest } from './reload.js';
import { useAttempt } from './use-attempt.js';

export function outOfDate(): InputError {
  return new InputError('reload', 'This page and the server are of different versions. Reload the page.');
}

function ReloadButton(): ReactNode {
  const { isBusy, start } = useAttempt();
  return (
    <button
      type="button"
      className="button primary"
      aria-disabled={isBusy}
      onClick={() => start(reloadLatest)}
    >
      {isBusy ? 'Fetching the new version…' : 'Reload'}
    </button>
  );
}

/** Stands in for a table, or for its setup, and says what to do. An error that no one can act on is thrown. */
export function ErrorPage({ error }: { readonly error: unknown }): ReactNode {
  if (!(error instanceof InputError)) throw error;
  const cause = error.message;
  switch (error.code) {
    case 'reload':
      return (
        <DeadEnd title="There is a new version" cause={cause} advice="Your seat and your moves are kept.">
          <ReloadButton />
        </DeadEnd>
      );
    case 'no-server':
      return (
        <DeadEnd
          title="Friends cannot join here"
          cause="This site only hands out the app’s files. Online tables need the app’s own server."
          advice="To host them, run “npm start -- --host 0.0.0.0” in the app’s folder, and open the address that it prints. Here, you can play against bots or share one screen."
        />
      );
    case 'no-table':
      return <DeadEnd title="This table is not here" cause={cause} />;
    case 'not-let-in':
      return (
        <DeadEnd title="You were not let in" cause={cause}>
          <button type="button" className="button primary" onClick={showAgain}>
            Back to the table
          </button>
        </DeadEnd>
      );
    case 'table-stopped':
      return <DeadEnd title="This table is closed" cause={cause} />;
    default:
      return (
        <DeadEnd title="Online play is not possible now" cause={cause}>
          <button type="button" className="button primary" onClick={showAgain}>
            Try again
          </button>
        </DeadEnd>
      );
  }
}
