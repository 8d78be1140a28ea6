import type { MoveStore, StoredMoves } from '@turnsmith/client';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { Link } from '../../app/navigation.js';
import { causeOf } from '../../app/recovery.js';
import { useServices } from '../../app/services.js';
import { Shelf } from '../../menu/saved-games.js';
import { timeAgo, useNow } from '../../menu/time-ago.js';
import { IconButton } from '../../ui/icon-button.js';
import { Problem } from '../../ui/problem.js';
import { PendingSeats } from '../pending-seats.js';
import { keyOf, Tickets, type Ticket } from '../tickets.js';
import { useAttempt } from '../use-attempt.js';
import { useEntries } from '../use-entries.js';
import { ownLabelOf } from '../wording.js';
import { byUrgency, progressOf, standingOf, type Standing } from './standing.js';
import type { News } from './watch-tables.js';

/** The client's code is fetched only by a browser that holds a seat, or may. */
function useNews(tickets: Tickets, isWanted: boolean): News | undefined {
  const { catalog, memory } = useServices();
  const [news, setNews] = useState<News>();
  useEffect(() => {
    if (!isWanted) return undefined;
    const onNews = (latest: News): void => {
      for (const ticket of tickets.all()) {
        const summary = 'problem' in latest ? null : latest.get(keyOf(ticket));
        if (!summary || summary.seat === null) continue;
        tickets.update(
          ticket,
          summary.seat,
          ownLabelOf(catalog.titleOf(summary.game), summary.seats, summary.seat),
        );
      }
      setNews(latest);
    };
    const watching = import('./watch-tables.js').then(
      ({ watchTables }) => watchTables(memory, onNews),
      (error: unknown) => setNews({ problem: causeOf(error) }),
    );
    return () => void watching.then((stop) => stop?.());
  }, [tickets, isWanted, catalog, memory]);
  return news;
}

function standingIn(news: News | undefined, ticket: Ticket, heldTables: readonly string[]): Standing {
  if (news && 'problem' in news) return { kind: 'unknown', text: news.problem };
  const summary = news?.get(keyOf(ticket));
  return summary === undefined
    ? { kind: 'unknown', text: 'Asking the server…' }
    : standingOf(summary, ticket, heldTables);
}

/** Only a table's own page sends its moves, so the menu leads there. */
function warningOf(store: MoveStore): string | undefined {
  const { confirmed, unplayed } = Object(store.get()) as Partial<Record<keyof StoredMoves, unknown>>;
  if (Array.isArray(confirmed) && confirmed.some((each) => Object(each).step))
    return 'Your move is on hold until you open the table';
  return Array.isArray(unplayed) && unplayed.length > 0
    ? 'Something you confirmed was not played'
    : undefined;
}

/** The tables at which this browser holds a seat, with those that wait for its person first. */
export function OnlineGames({ shortLength }: { readonly shortLength?: number }): ReactNode {
  const { catalog, memory } = useServices();
  const { isBusy, problem, start } = useAttempt();
  const [dialog, setDialog] = useState<ReactNode>(null);
  const tickets = useMemo(() => new Tickets(memory), [memory]);
  const held = tickets.all();
  const news = useNews(tickets, held.length > 0 || new PendingSeats(memory).all().length > 0);
  const summaries = news && !('problem' in news) ? news : undefined;
  const scored = [...(summaries?.values() ?? [])].flatMap((summary) =>
    summary?.status === 'playing' && summary.scores ? summary.game : [],
  );
  const entries = useEntries(scored);
  const now = useNow();
  const list = useRef<HTMLDivElement>(null);
  const [, setRemoved] = useState<Ticket>();
  if (held.length === 0) return null;

  const remove = (ticket: Ticket): void => {
    list.current?.closest('main')?.focus({ preventScroll: true });
    tickets.forget(ticket);
    setRemoved(ticket);
  };
  const exportRecord = async (game: string, ticket: Ticket): Promise<void> => {
    const [{ exportTable }, entry] = await Promise.all([import('./export-table.js'), catalog.load(game)]);
    await exportTable(entry.game, ticket);
  };
  const fetchDialog = async (): Promise<ReactNode> =>
    (await import('../devices/all-tables-dialog.js')).allTablesDialog(() => setDialog(null));
  const heldTables = held.map(({ table }) => table);
  const rows = held
    .map((ticket) => ({ ticket, ...standingIn(news, ticket, heldTables) }))
    .toSorted(byUrgency);
  return (
    <div ref={list} className="online-games">
      <Shelf title="Online games" shortLength={shortLength}>
        {rows.map(({ ticket, kind, text, changedAt, recordOf }) => {
          const label = ticket.label ?? 'An online game';
          const warning = kind !== 'ended' && kind !== 'stand-in' && warningOf(tickets.movesOf(ticket));
          const summary = summaries?.get(keyOf(ticket));
          const progress = summary ? progressOf(summary, entries.get(summary.game)) : [];
          const details = [...progress, ...(changedAt === undefined ? [] : [timeAgo(changedAt, now)])];
          return (
            <li key={keyOf(ticket)} className="save-row online-row" data-kind={kind}>
              <Link to={tickets.linkTo(ticket)} className="save-text">
                <strong>{label}</strong>{' '}
                <span>
                  <b>{warning || text}</b>
                  <span>{details.map((detail) => ` · ${detail}`).join('')}</span>
                </span>
              </Link>
              {recordOf !== undefined && (
                <IconButton
                  icon="download"
                  label={`Export ${label}`}
                  onClick={() => start(() => exportRecord(recordOf, ticket))}
                />
              )}
              {kind === 'ended' && (
                <IconButton
                  icon="close"
                  label={`Remove ${label} from this list`}
                  onClick={() => remove(ticket)}
                />
              )}
            </li>
          );
        })}
      </Shelf>
      <button
        type="button"
        className="button quiet"
        aria-disabled={isBusy}
        onClick={() => start(fetchDialog, setDialog)}
      >
        Play on another device
      </button>
      <Problem text={problem} />
      {dialog}
    </div>
  );
}
