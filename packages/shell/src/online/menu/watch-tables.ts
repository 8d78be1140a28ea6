import { connect, type Connection, type TableSummary } from '@turnsmith/client';
import type { Phrase } from '@turnsmith/core';
import type { Memory } from '../../settings/memory.js';
import { serverUrl } from '../addresses.js';
import { keepAsking } from '../keep-asking.js';
import { SeatTaker } from '../seat-taker.js';
import { keyOf, Tickets, type Ticket } from '../tickets.js';

/** What the server has said of this browser's tables, by the key of each ticket, or why it has said nothing. */
export type News = ReadonlyMap<string, TableSummary | null> | { readonly problem: Phrase };

/** A rematch is on offer only while its table waits. It may have started without this person, or on their other device. */
async function withoutOldOffers(
  connection: Connection,
  held: readonly Ticket[],
  summaries: readonly (TableSummary | null)[],
): Promise<readonly (TableSummary | null)[]> {
  const offers = held.flatMap(({ token }, index) => {
    const table = summaries[index]?.rematch?.table;
    return table === undefined || held.some((ticket) => ticket.table === table) ? [] : { table, token };
  });
  if (offers.length === 0) return summaries;
  const rematches = await connection.describeTables(offers);
  const old = offers.filter((_, index) => rematches[index]?.status !== 'waiting').map(({ table }) => table);
  return summaries.map((summary) =>
    summary?.rematch && old.includes(summary.rematch.table) ? { ...summary, rematch: undefined } : summary,
  );
}

/** Keeps asking while the page is in sight. Returns the function that stops it. */
export function watchTables(memory: Memory, onNews: (news: News) => void): () => void {
  const connection = connect(serverUrl());
  const taker = new SeatTaker(memory);
  const fetchNews = async (): Promise<News> => {
    await Promise.all([taker.recoverClaims(connection), taker.recoverTables(connection)]);
    const held = new Tickets(memory).all();
    const summaries = await withoutOldOffers(connection, held, await connection.describeTables(held));
    return new Map(held.map((ticket, index) => [keyOf(ticket), summaries[index] ?? null]));
  };
  return keepAsking(
    connection,
    () => fetchNews().then(onNews),
    (problem) => onNews({ problem }),
  );
}
