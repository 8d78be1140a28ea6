import type { MoveStore, StoredMoves } from '@turnsmith/client';
import { english, type Translate } from '@turnsmith/core';
import { LanguageProvider, useTranslate } from '@turnsmith/react';
import { Suspense, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { Link } from '../../app/navigation.js';
import { causeOf } from '../../app/recovery.js';
import { useServices } from '../../app/services.js';
import type { Catalog } from '../../games/catalog.js';
import { USUAL_BOTS } from '../../games/seats.js';
import type { GameEntry } from '../../games/game-entry.js';
import { useEntries } from '../../games/use-entries.js';
import { GameWords } from '../../menu/game-words.js';
import { Shelf } from '../../menu/saved-games.js';
import { timeAgo, useNow } from '../../menu/time-ago.js';
import { IconButton } from '../../ui/icon-button.js';
import { Problem } from '../../ui/problem.js';
import { wantsNotifications } from '../alerts/notifications.js';
import { PendingSeats } from '../pending-seats.js';
import { keyOf, Tickets, type Ticket } from '../tickets.js';
import { ONLINE_TRANSLATIONS } from '../translations.js';
import { useAttempt } from '../use-attempt.js';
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
        const { game, seats, seat } = summary;
        tickets.update(ticket, { seat, label: ownLabelOf(catalog.titleOf(game), seats, seat, english) });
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

function standingIn(news: News | undefined, ticket: Ticket, t: Translate): Standing {
  if (news && 'problem' in news) return { kind: 'unknown', text: t(news.problem) };
  const summary = news?.get(keyOf(ticket));
  return summary === undefined
    ? { kind: 'unknown', text: t('Asking the server…') }
    : standingOf(summary, ticket, t);
}

/** Only a table's own page sends its moves, so the menu leads there. */
function warningOf(store: MoveStore, t: Translate): string | undefined {
  const { confirmed, unplayed } = Object(store.get()) as Partial<Record<keyof StoredMoves, unknown>>;
  if (Array.isArray(confirmed) && confirmed.some((each) => Object(each).step))
    return t('Your move is on hold until you open the table');
  return Array.isArray(unplayed) && unplayed.length > 0
    ? t('Something you confirmed was not played')
    : undefined;
}

/** A ticket keeps its label in English. Of that, only the game's title and the bots' names are the app's words. */
function storedLabelOf({ label }: Ticket, catalog: Catalog, t: Translate): string {
  if (label === undefined) return t('An online game');
  const known = [...USUAL_BOTS, ...catalog.listings.map(({ title }) => title)];
  return label
    .split(/(, | · )/)
    .map((part) => part.replace(/^.+?(?=( \d+)?$)/, (words) => (known.includes(words) ? t(words) : words)))
    .join('');
}

/** Where a row is too narrow, the rivals' names are cut and the game's title stays. */
function Label({ text }: { readonly text: string }): ReactNode {
  const titleAt = Math.max(0, text.lastIndexOf(' · '));
  return (
    <strong className="online-label">
      <b>{text.slice(0, titleAt)}</b>
      <b>{text.slice(titleAt)}</b>
    </strong>
  );
}

interface OnlineShelfProps {
  readonly tickets: Tickets;
  readonly news: News | undefined;
  readonly now: number;
  readonly shortLength: number | undefined;
  readonly onRemoved: (ticket: Ticket) => void;
}

function OnlineShelf({ tickets, news, now, shortLength, onRemoved }: OnlineShelfProps): ReactNode {
  usePushFor(tickets.all().length);
  const t = useTranslate();
  const { catalog } = useServices();
  const { isBusy, problem, start } = useAttempt();
  const [dialog, setDialog] = useState<ReactNode>(null);
  const held = tickets.all();
  const summaries = news && !('problem' in news) ? news : undefined;
  const scored = [...(summaries?.values() ?? [])].flatMap((summary) =>
    summary?.status === 'playing' && summary.scores ? summary.game : [],
  );
  const entries = useEntries(scored);

  const list = useRef<HTMLDivElement>(null);

  const remove = (ticket: Ticket): void => {
    list.current?.closest('main')?.focus({ preventScroll: true });
    tickets.forget(ticket);
    onRemoved(ticket);
  };
  const exportRecord = async (game: string, ticket: Ticket): Promise<void> => {
    const [{ exportTable }, entry] = await Promise.all([import('./export-table.js'), catalog.load(game)]);
    await exportTable(entry.game, ticket);
  };
  const fetchDialog = async (): Promise<ReactNode> =>
    (await import('../devices/all-tables-dialog.js')).allTablesDialog(() => setDialog(null));
  const rows = held.map((ticket) => ({ ticket, ...standingIn(news, ticket, t) })).toSorted(byUrgency);
  return (
    <div ref={list} className="online-games">
      <Shelf title={t('Online games')} shortLength={shortLength}>
        {rows.map(({ ticket, kind, text, changedAt, recordOf }) => {
          const warning = kind !== 'ended' && kind !== 'stand-in' && warningOf(tickets.movesOf(ticket), t);
          const summary = summaries?.get(keyOf(ticket));
          const label =
            summary && summary.seat !== null
              ? ownLabelOf(t(catalog.titleOf(summary.game)), summary.seats, summary.seat, t)
              : storedLabelOf(ticket, catalog, t);
          const entry = summary ? entries.get(summary.game) : undefined;
          const age = changedAt === undefined ? [] : [timeAgo(changedAt, now, t)];
          const details = (t: Translate, known?: GameEntry): string =>
            [...(summary ? progressOf(summary, known, t) : []), ...age]
              .map((detail) => ` · ${detail}`)
              .join('');
          return (
            <li key={keyOf(ticket)} className="save-row online-row" data-kind={kind}>
              <Link to={tickets.linkTo(ticket)} className="save-text">
                <Label text={label} />{' '}
                <span>
                  <b>{warning || text}</b>
                  <span>
                    <GameWords entry={entry} meanwhile={details(t)}>
                      {(t) => details(t, entry)}
                    </GameWords>
                  </span>
                </span>
              </Link>
              {recordOf !== undefined && (
                <IconButton
                  icon="download"
                  label={t('Export {title}', { title: label })}
                  onClick={() => start(() => exportRecord(recordOf, ticket))}
                />
              )}
              {kind === 'ended' && (
                <IconButton
                  icon="close"
                  label={t('Remove {label} from this list', { label })}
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
        {t('Play on another device')}
      </button>
      <Problem text={problem} />
      {dialog}
    </div>
  );
}

/** A seat that came by a link, or was found again, is to call its person like the others. A failure waits for the next visit. */
function usePushFor(seatCount: number): void {
  const t = useTranslate();
  const services = useServices();
  useEffect(() => {
    if (!wantsNotifications(services.memory)) return;
    import('../alerts/push.js').then(({ startPush }) => startPush(services, t)).catch(() => {});
  }, [services, t, seatCount]);
}

/** The tables at which this browser holds a seat, with those that wait for its person first. */
export function OnlineGames({ shortLength }: { readonly shortLength?: number }): ReactNode {
  const { memory } = useServices();
  const tickets = useMemo(() => new Tickets(memory), [memory]);
  const hasSeats = tickets.all().length > 0;
  const news = useNews(tickets, hasSeats || new PendingSeats(memory).all().length > 0);
  const now = useNow();
  const [, setRemoved] = useState<Ticket>();
  if (!hasSeats) return null;
  return (
    <Suspense>
      <LanguageProvider translations={ONLINE_TRANSLATIONS}>
        <OnlineShelf {...{ tickets, news, now, shortLength }} onRemoved={setRemoved} />
      </LanguageProvider>
    </Suspense>
  );
}
