import { nameOfSeat } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { Link } from '../../app/navigation.js';
import { useServices } from '../../app/services.js';
import { DeadEnd } from '../../ui/dead-end.js';
import { Icon } from '../../ui/icon.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { Tickets } from '../tickets.js';
import { useLinkedAttempt } from '../use-attempt.js';
import { useRemote } from '../use-remote.js';
import type { OpenTable } from '../table-connection.js';
import { describeResult, LINK_DOWN, SET_ASIDE } from '../wording.js';
import { useWaysOn } from './use-ways-on.js';

/** What is left of a game that has ended, and that today's rules cannot show: its result and its record. */
function StoredResult({ openTable }: { readonly openTable: OpenTable }): ReactNode {
  const t = useTranslate();
  const { entry, session, ticket } = openTable;
  const { status, reason = '', reasonPhrase, seats } = useRemote(session, 'info');
  const { outcome } = useRemote(session, 'state');
  const { isBusy, problem, start } = useLinkedAttempt(session);
  const ways = useWaysOn(openTable, start);
  return (
    <Page title={t('{title} online', { title: t(entry.title) })}>
      <div className="setup">
        <section className="panel stack setup-form" aria-label={t('Result')}>
          <h2>
            {status === 'over'
              ? describeResult(seats, outcome, session.seat, t)
              : t('The game has ended early')}
          </h2>
          <ul className="online-scores" aria-label={t('Scores')}>
            {seats.map((who, seat) => (
              <li key={seat}>
                <bdi>{who && nameOfSeat(t, seat, who)}</bdi>
                <strong>{outcome?.scores[seat]}</strong>
              </li>
            ))}
          </ul>
          <p className="field-note">
            {t('The table cannot be shown. {reason}', { reason: t(reasonPhrase ?? reason) })}
          </p>
          <Problem text={problem} />
          <div className="row">
            <button type="button" className="button primary" aria-disabled={isBusy} onClick={ways.onExport}>
              <Icon name="download" /> {t('Export')}
            </button>
            {ticket && (
              <button type="button" className="button" aria-disabled={isBusy} onClick={ways.onRematch}>
                {t('Rematch')}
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
  const t = useTranslate();
  const { isSetAside, reason, reasonPhrase, seats } = useRemote(openTable.session, 'info');
  const cause = t(reasonPhrase ?? reason ?? 'The table has stopped.');
  const isLinked = useRemote(openTable.session, 'link').status === 'online';
  const tickets = new Tickets(useServices().memory);
  const { ticket } = openTable;
  // A rematch keeps its token, and the tickets stand in the order in which they were last used.
  const last = tickets.all().find(({ table, token }) => token === ticket?.token && table !== ticket.table);
  if (isSetAside)
    return (
      <DeadEnd
        title={t('This table is paused')}
        cause={cause}
        advice={isLinked ? t(SET_ASIDE) : t(LINK_DOWN)}
      />
    );
  const hadStarted = seats.every((who) => who && !who.invited);
  return hadStarted ? (
    <StoredResult openTable={openTable} />
  ) : (
    <DeadEnd title={t('This table is closed')} cause={cause}>
      {last && (
        <Link to={tickets.linkTo(last)} className="button primary">
          {t('Back to the last game')}
        </Link>
      )}
    </DeadEnd>
  );
}
