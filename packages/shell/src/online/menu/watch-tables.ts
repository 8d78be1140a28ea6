import { connect, type TableSummary } from '@turnsmith/client';
import { InputError, messageOf } from '@turnsmith/core';
import { serverUrl } from '../addresses.js';
import { keyOf, type Tickets } from '../tickets.js';

/** What the server has said of this browser's tables, by the key of each ticket, or why it has said nothing. */
export type News = ReadonlyMap<string, TableSummary | null> | { readonly problem: string };

const ASK_EVERY_MS = 4000;

/** Keeps asking while the page is in sight. Returns the function that stops it. */
export function watchTables(tickets: Tickets, onNews: (news: News) => void): () => void {
  const connection = connect(serverUrl());
  const ask = (): void => {
    if (document.hidden || connection.status === 'connecting') return;
    if (connection.status === 'offline') return onNews({ problem: 'The server cannot be reached' });
    const held = tickets.all();
    connection.describeTables(held).then(
      (summaries) => onNews(new Map(held.map((ticket, index) => [keyOf(ticket), summaries[index] ?? null]))),
      (error: unknown) => {
        const isStopped = error instanceof InputError && error.code === 'closed';
        if (!isStopped) onNews({ problem: messageOf(error) });
      },
    );
  };
  const status = connection.status$.subscribe(ask);
  const timer = setInterval(ask, ASK_EVERY_MS);
  document.addEventListener('visibilitychange', ask);
  return () => {
    status.unsubscribe();
    clearInterval(timer);
    document.removeEventListener('visibilitychange', ask);
    connection.close();
  };
}
