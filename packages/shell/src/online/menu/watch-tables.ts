import { connect, type Connection, type TableSummary } from '@turnsmith/client';
import type { Phrase } from '@turnsmith/core';
import type { Memory } from '../../settings/memory.js';
import { serverUrl } from '../addresses.js';
import { keepAsking } from '../keep-asking.js';
import { isSeated, SeatTaker } from '../seat-taker.js';
import { keyOf, Tickets, type Ticket } from '../tickets.js';

/** What the server has said of this browser's tables, by the key of each ticket, or why it has said nothing. */
export type News = ReadonlyMap<string, TableSummary | null> | { readonly problem: Phrase };

/**
 * How this browser's tables stand. A rematch to which its person has agreed on another device becomes one of them,
 * and any other is on offer only while its table waits.
 */
async function describeHeld(connection: Connection, tickets: Tickets): Promise<News> {
  const held = tickets.all();
  const summaries = await connection.describeTables(held);
  const rematches = held.flatMap((last, index) => {
    const table = summaries[index]?.rematch?.table;
    return table === undefined || table === last.rematch ? [] : { table, token: last.token, last };
  });
  const described = await connection.describeTables(rematches);
  const onOffer = new Set<Ticket>();
  let added = 0;
  for (const [index, { table, token, last }] of rematches.entries()) {
    const next = described[index];
    if (isSeated(next)) {
      added += tickets.addMissing([{ table, token, seat: next.seat }]);
      tickets.update(last, { rematch: table });
    } else if (next?.status === 'waiting') onOffer.add(last);
  }
  if (added > 0) return describeHeld(connection, tickets);
  return new Map(
    held.map((ticket, index) => {
      const summary = summaries[index] ?? null;
      return [keyOf(ticket), summary && !onOffer.has(ticket) ? { ...summary, rematch: undefined } : summary];
    }),
  );
}

/** Keeps asking while the page is in sight. Returns the function that stops it. */
export function watchTables(memory: Memory, onNews: (news: News) => void): () => void {
  const connection = connect(serverUrl());
  const taker = new SeatTaker(memory);
  const fetchNews = async (): Promise<News> => {
    await Promise.all([taker.recoverClaims(connection), taker.recoverTables(connection)]);
    return describeHeld(connection, new Tickets(memory));
  };
  return keepAsking(
    connection,
    () => fetchNews().then(onNews),
    (problem) => onNews({ problem }),
  );
}
