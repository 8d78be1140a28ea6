import { connect, describeServer, PROTOCOL, type TableSummary } from '@turnsmith/client';
import { InputError, nameOfSeat, type Phrase } from '@turnsmith/core';
import { LanguageProvider, useTranslate } from '@turnsmith/react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from '../../app/navigation.js';
import { useServices, type Services } from '../../app/services.js';
import { offersOnlinePlay } from '../../games/catalog.js';
import type { GameEntry } from '../../games/game-entry.js';
import { rowOfNames } from '../../games/seats.js';
import { useEntries } from '../../games/use-entries.js';
import { GameWords } from '../../menu/game-words.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { serverUrl } from '../addresses.js';
import { ErrorPage, outOfDate } from '../error-page.js';
import { codeOf } from '../failures.js';
import { keepAsking } from '../keep-asking.js';
import { describeRules } from '../table-rules.js';
import { Tickets } from '../tickets.js';
import { ONLINE_TRANSLATIONS } from '../translations.js';

/** @translate */
const TITLE = 'Open tables';

function useOpenTables(): { tables: readonly TableSummary[] | undefined; problem: Phrase | null } {
  const [tables, setTables] = useState<readonly TableSummary[]>();
  const [problem, setProblem] = useState<Phrase | null>(null);
  useEffect(() => {
    const connection = connect(serverUrl());
    const ask = async (): Promise<void> => {
      setTables(await connection.listOpenTables());
      setProblem(null);
    };
    return keepAsking(connection, ask, setProblem);
  }, []);
  return { tables, problem };
}

function OpenTableRow({
  table,
  entry,
}: {
  readonly table: TableSummary;
  readonly entry?: GameEntry;
}): ReactNode {
  const t = useTranslate();
  const { catalog, memory } = useServices();
  const { seats, host, game } = table;
  const names = [seats[host], ...seats.toSpliced(host, 1)].flatMap((who) =>
    who ? nameOfSeat(t, 0, who) : [],
  );
  const open = seats.filter((who) => who === null).length;
  const isSeated = new Tickets(memory).find(table.table) !== undefined;
  return (
    <li className="save-row">
      <Link to={`table=${table.table}`} className="save-text open-table">
        <strong>
          {t(catalog.titleOf(game))} · <bdi>{rowOfNames(t, names)}</bdi>
        </strong>{' '}
        <span>
          {t('{open} of {count, plural, one {# seat} other {# seats}} open', { open, count: seats.length })}
          {entry && <GameWords entry={entry}>{(t) => ` · ${describeRules(entry, table, t)}`}</GameWords>}
        </span>{' '}
        <b>{isSeated ? t('Your table') : t('Join')}</b>
      </Link>
    </li>
  );
}

function OwnTableLinks({ games }: { readonly games: readonly string[] }): ReactNode {
  const t = useTranslate();
  const { catalog } = useServices();
  return (
    <section className="shelf" aria-label={t('Set up a table')}>
      <h2>{t('Set up a table')}</h2>
      <div className="row">
        {catalog.listings
          .filter((listing) => games.includes(listing.id) && offersOnlinePlay(listing))
          .map(({ id, title }) => (
            <Link key={id} to={`page=online&game=${encodeURIComponent(id)}`} className="button">
              {t(title)}
            </Link>
          ))}
      </div>
    </section>
  );
}

function OpenTables({ games }: { readonly games: readonly string[] }): ReactNode {
  const t = useTranslate();
  const { tables: all, problem } = useOpenTables();
  const tables = all?.filter(({ game }) => games.includes(game));
  const entries = useEntries(tables?.map(({ game }) => game) ?? []);
  return (
    <Page title={t(TITLE)}>
      <Problem text={problem && t(problem)} />
      {!problem && !tables && <p className="soft online-patience">{t('Asking the server…')}</p>}
      {!problem && tables?.length === 0 && (
        <p className="shelf-empty" role="status">
          {t(
            'No table is open just now. New ones show here by themselves. Or set one up, and list it for others to join.',
          )}
        </p>
      )}
      {!problem && tables?.[0] && (
        <div className="shelf">
          <ul aria-label={t(TITLE)}>
            {tables.map((table) => (
              <OpenTableRow key={table.table} table={table} entry={entries.get(table.game)} />
            ))}
          </ul>
        </div>
      )}
      <OwnTableLinks games={games} />
    </Page>
  );
}

/** Stands in for the list. Without `games`, the site has no server. */
function NoList({ games }: { readonly games?: readonly string[] }): ReactNode {
  const t = useTranslate();
  return (
    <Page title={t(TITLE)}>
      <p className="shelf-empty">
        {games
          ? t('This server keeps no list of open tables. Set one up, and send your friends its invite.')
          : t('This site has no online tables. Here, you can play against bots or share one screen.')}
      </p>
      {games && <OwnTableLinks games={games} />}
    </Page>
  );
}

async function listOrCause({ catalog }: Services): Promise<ReactNode> {
  try {
    const server = await describeServer(serverUrl());
    if (server.protocol !== PROTOCOL.version) throw outOfDate();
    const hosted = server.games.map(({ id }) => id);
    const games = catalog.ids.filter((id) => hosted.includes(id));
    return server.hasOpenTables ? <OpenTables games={games} /> : <NoList games={games} />;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return codeOf(error) === 'no-server' ? <NoList /> : <ErrorPage error={error} />;
  }
}

/** The page for `?page=open-tables`, or why there is no such list. */
export async function openTablesPage(services: Services): Promise<ReactNode> {
  return (
    <LanguageProvider translations={ONLINE_TRANSLATIONS}>{await listOrCause(services)}</LanguageProvider>
  );
}
