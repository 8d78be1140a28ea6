import type { ReactNode } from 'react';
import { DeadEnd } from '../../ui/dead-end.js';
import { Icon } from '../../ui/icon.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { useLinkedAttempt } from '../use-attempt.js';
import { useRemote } from '../use-remote.js';
import type { OpenTable } from '../table-connection.js';
import { describeResult, LINK_DOWN, SET_ASIDE } from '../wording.js';
import { useWaysOn } from './use-ways-on.js';

/** What is left of a game that has ended, and that today's rules cannot show: its result and its record. */
function StoredResult({ openTable }: { readonly openTable: OpenTable }): ReactNode {
  const { entry, session, ticket } = openTable;
  const { status, reason, seats } = useRemote(session, 'info');
  const { outcome } = useRemote(session, 'state');
  const { isBusy, problem, start } = useLinkedAttempt(session);
  const ways = useWaysOn(openTable, start);
  return (
    <Page title={`${entry.title} online`}>
      <div className="setup">
        <section className="panel stack setup-form" aria-label="Result">
          <h2>
            {status === 'over' ? describeResult(seats, outcome, session.seat) : 'The game has ended early'}
          </h2>
          <ul className="online-scores" aria-label="Scores">
            {seats.map((who, seat) => (
              <li key={seat}>
                <bdi>{who?.name}</bdi>
                <strong>{outcome?.scores[seat]}</strong>
              </li>
            ))}
          </ul>
          <p className="field-note">{`The table cannot be shown. ${reason ?? ''}`}</p>
          <Problem text={problem} />
          <div className="row">
            <button type="button" className="button primary" aria-disabled={isBusy} onClick={ways.onExport}>
              <Icon name="download" /> Export
            </button>
            {ticket && (
              <button type="button" className="button" aria-disabled={isBusy} onClick={ways.onRematch}>
                Rematch
              </button>
            )}
          </div>
        </section>
      </div>
    </Page>
  );
}

/** Stands in for the game's own table where the server sends no view. */
export function TableWithoutView({ openTable }: { readonly openTable: OpenTable }): ReactNode {
  const { isSetAside, reason = 'The table has stopped.', seats } = useRemote(openTable.session, 'info');
  const isLinked = useRemote(openTable.session, 'link').status === 'online';
  if (isSetAside)
    return <DeadEnd title="This table is paused" cause={reason} advice={isLinked ? SET_ASIDE : LINK_DOWN} />;
  const hadStarted = seats.every((who) => who && !who.invited);
  return hadStarted ? (
    <StoredResult openTable={openTable} />
  ) : (
    <DeadEnd title="This table is closed" cause={reason} />
  );
}
