import { connect, type TableSummary } from '@turnsmith/client';
import type { Phrase } from '@turnsmith/core';
import type { Memory } from '../../settings/memory.js';
import { serverUrl } from '../addresses.js';
import { keepAsking } from '../keep-asking.js';
import { SeatTaker } from '../seat-taker.js';
import { keyOf, Tickets } from '../tickets.js';

/** What the server has said of this browser's tables, by the key of each ticket, or why it has said nothing. */
export type News = ReadonlyMap<string, TableSummary | null> | { readonly problem: Phrase };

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
  return keepAsking(
    connection,
    () => fetchNews().then(onNews),
    (problem) => onNews({ problem }),
  );
}
