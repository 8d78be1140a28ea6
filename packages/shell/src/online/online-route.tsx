import { InputError } from '@turnsmith/core';
import { LanguageProvider, useTranslate } from '@turnsmith/react';
import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { BadLink } from '../app/bad-link.js';
import { Link, rewriteAddress } from '../app/navigation.js';
import type { Services } from '../app/services.js';
import { GameLanguage } from '../games/game-language.js';
import { Page } from '../ui/page.js';
import { tokenInAddress } from './addresses.js';
import { useTurnAlert } from './alerts/use-turn-alert.js';
import { SitDownPage } from './lobby/sit-down-page.js';
import { Lobby } from './lobby/lobby.js';
import { AskingPage } from './lost-seat/asking-page.js';
import { ErrorPage } from './error-page.js';
import { OnlineTable } from './table/online-table.js';
import { TableWithoutView } from './table/table-without-view.js';
import { SEAT_TOKEN, TABLE_ID, Tickets } from './tickets.js';
import { ONLINE_TRANSLATIONS } from './translations.js';
import { useRemote } from './use-remote.js';
import { TableConnection, type OpenTable } from './table-connection.js';

function hasView({ session }: OpenTable): boolean {
  try {
    session.view();
    return true;
  } catch {
    return false;
  }
}

function OpenTablePage({ openTable }: { readonly openTable: OpenTable }): ReactNode {
  const { status } = useRemote(openTable.session, 'info');
  const alert = useTurnAlert(openTable);
  if (status === 'waiting') return <Lobby openTable={openTable} />;
  if (!hasView(openTable)) return <TableWithoutView openTable={openTable} />;
  return <OnlineTable openTable={openTable} alert={alert} />;
}

function TablePage({
  connection,
  tickets,
}: {
  readonly connection: TableConnection;
  readonly tickets: Tickets;
}): ReactNode {
  const t = useTranslate();
  useEffect(() => connection.start(), [connection]);
  const state = useStore(connection.state);
  switch (state.stage) {
    case 'open':
      return (
        <GameLanguage entry={state.openTable.entry} page={ONLINE_TRANSLATIONS}>
          <OpenTablePage openTable={state.openTable} />
        </GameLanguage>
      );
    case 'unseated':
      return (
        <GameLanguage entry={state.entry} page={ONLINE_TRANSLATIONS}>
          <SitDownPage {...state} onSitDown={(name) => connection.sitDown(name)} />
        </GameLanguage>
      );
    case 'asking':
      return <AskingPage {...state} onWithdraw={() => connection.withdrawRequest()} />;
    case 'failed':
      return <ErrorPage error={state.error} />;
    case 'invited':
      return (
        <Page title={t('A rematch')}>
          <p>{t('A seat is kept for you. Agree to the rematch at your last table.')}</p>
          <div className="row">
            <Link to={tickets.linkTo(state.last)} className="button primary">
              {t('Go to that table')}
            </Link>
          </div>
        </Page>
      );
    default:
      return (
        <Page title={t('Online table')}>
          <p role="status" className={state.stage === 'connecting' ? 'soft online-patience' : 'problem'}>
            {state.stage === 'connecting'
              ? t('Connecting…')
              : t('The server cannot be reached. Trying again…')}
          </p>
        </Page>
      );
  }
}

function tableOrCause(query: URLSearchParams, { catalog, memory }: Services): ReactNode {
  // A chat may pass a link on with the sentence's punctuation, or with a parameter of its own after a second `?`.
  const tidy = (text: string): string => /^[\da-f]*/.exec(text.trim().toLowerCase())![0];
  const table = tidy(query.get('table')!);
  const given = tokenInAddress();
  const token = given === null ? null : tidy(given);
  const [seatText] = (token === null && /^\d+/.exec(query.get('seat') ?? '')) || [];
  const seat = seatText === undefined ? undefined : Number(seatText);
  rewriteAddress(`table=${encodeURIComponent(table)}${seat === undefined ? '' : `&seat=${seat}`}`);
  if (!TABLE_ID.test(table) || (token !== null && !SEAT_TOKEN.test(token)))
    return (
      <BadLink
        error={
          new InputError('bad-link', 'The link to the table is cut short or mistyped. Ask for it again.')
        }
      />
    );

  const tickets = new Tickets(memory);
  if (token !== null) tickets.keep({ table, token });
  return <TablePage connection={new TableConnection(table, seat, catalog, memory)} tickets={tickets} />;
}

/** The page for `?table=ID`. It takes a private link's token out of the address before all else. */
export function onlinePage(query: URLSearchParams, services: Services): ReactNode {
  return (
    <LanguageProvider translations={ONLINE_TRANSLATIONS}>{tableOrCause(query, services)}</LanguageProvider>
  );
}
