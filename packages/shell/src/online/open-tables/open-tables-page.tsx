import { connect, describeServer, PROTOCOL, type TableSummary } from '@turnsmith/client';
import { counted, InputError } from '@turnsmith/core';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from '../../app/navigation.js';
import { useServices, type Services } from '../../app/services.js';
import { offersOnlinePlay } from '../../games/catalog.js';
import type { GameEntry } from '../../games/game-entry.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { serverUrl } from '../addresses.js';
import { ErrorPage, outOfDate } from '../error-page.js';
import { codeOf } from '../failures.js';
import { keepAsking } from '../keep-asking.js';
import { describeRules } from '../table-rules.js';
import { Tickets } from '../tickets.js';
import { useEntries } from '../use-entries.js';

const TITLE = 'Open tables';

function useOpenTables(): { tables: readonly TableSummary[] | undefined; problem: string | null } {
  const [tables, setTables] = useState<readonly TableSummary[]>();
  const [problem, setProblem] = useState<string | null>(null);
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
  const { catalog, memory } = useServices();
  const { seats, host, game } = table;
  const names = [seats[host], ...seats.toSpliced(host, 1)].flatMap((who) => who?.name ?? []);
  const open = seats.filter((who) => who === null).length;
  const isSeated = new Tickets(memory).find(table.table) !== undefined;
  return (
    <li className="save-row">
      <Link to={`table=${table.table}`} className="save-text open-table">
        <strong>
          {catalog.titleOf(game)} · <bdi>{names.join(', ')}</bdi>
        </strong>{' '}
        <span>
          {[`${open} of ${counted(seats.length, 'seat')} open`, entry && describeRules(entry, table)]
            .filter(Boolean)
            .join(' · ')}
        </span>{' '}
        <b>{isSeated ? 'Your table' : 'Join'}</b>
      </Link>
    </li>
  );
}

function OwnTableLinks({ games }: { readonly games: readonly string[] }): ReactNode {
  const { catalog } = useServices();
  return (
    <section className="shelf" aria-label="Set up a table">
      <h2>Set up a table</h2>
      <div className="row">
        {catalog.listings
          .filter((listing) => games.includes(listing.id) && offersOnlinePlay(listing))
          .map(({ id, title }) => (
            <Link key={id} to={`page=online&game=${encodeURIComponent(id)}`} className="button">
              {title}
            </Link>
          ))}
      </div>
    </section>
  );
}

function OpenTables({ games }: { readonly games: readonly string[] }): ReactNode {
  const { tables: all, problem } = useOpenTables();
  const tables = all?.filter(({ game }) => games.includes(game));
  const entries = useEntries(tables?.map(({ game }) => game) ?? []);
  return (
    <Page title={TITLE}>
      <Problem text={problem} />
      {!problem && !tables && <p className="soft online-patience">Asking the server…</p>}
      {!problem && tables?.length === 0 && (
        <p className="shelf-empty" role="status">
          No table is open just now. New ones show here by themselves. Or set one up, and list it for others
          to join.
        </p>
      )}
      {!problem && tables?.[0] && (
        <div className="shelf">
          <ul aria-label={TITLE}>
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

/** The page for `?page=open-tables`, or why there is no such list. */
export async function openTablesPage({ catalog }: Services): Promise<ReactNode> {
  try {
    const server = await describeServer(serverUrl());
    if (server.protocol !== PROTOCOL.version) throw outOfDate();
    const hosted = server.games.map(({ id }) => id);
    const games = catalog.ids.filter((id) => hosted.includes(id));
    if (server.hasOpenTables) return <OpenTables games={games} />;
    return (
      <Page title={TITLE}>
        <p className="shelf-empty">
          This server keeps no list of open tables. Set one up, and send your friends its invite.
        </p>
        <OwnTableLinks games={games} />
      </Page>
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (codeOf(error) !== 'no-server') return <ErrorPage error={error} />;
    return (
      <Page title={TITLE}>
        <p className="shelf-empty">
          This site has no online tables. Here, you can play against bots or share one screen.
        </p>
      </Page>
    );
  }
}
