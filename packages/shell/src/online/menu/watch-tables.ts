import { connect, type TableSummary } from '@turnsmith/client';
import { messageOf } from '@turnsmith/core';
import type { Memory } from '../../settings/memory.js';
import { serverUrl } from '../addresses.js';
import { codeOf } from '../failures.js';
import { SeatTaker } from '../seat-taker.js';
import { keyOf, Tickets } from '../tickets.js';

/** What the server has said of this browser's tables, by the key of each ticket, or why it has said nothing. */
export type News = ReadonlyMap<string, TableSummary | null> | { readonly problem: string };

const ASK_EVERY_MS = 4000;

/** Keeps asking while the page is in sight. Returns the function that stops it. */
export function watchTables(memory: Memory, onNews: (news: News) => void): () => void {
  const connection = connect(serverUrl());
  const taker = new SeatTaker(memory);
  const fetchNews = async (): Promise<News> => {
    await Promise.all([taker.recoverClaims(connection), taker.recoverTables(connection)]);
    const held = new Tickets(memory).all();
    const summaries = await connection.describeTables(held);
    return new Map(held.map((ticket, index) => [keyOf(ticket), summaries[index] ?? null]));
  };
  const ask = (): void => {
    if (document.hidden || connection.status === 'connecting') return;
    if (connection.status === 'offline') return onNews({ problem: 'The server cannot be reached' });
    fetchNews().then(onNews, (error: unknown) => {
      if (codeOf(error) !== 'closed') onNews({ problem: messageOf(error) });
    });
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
