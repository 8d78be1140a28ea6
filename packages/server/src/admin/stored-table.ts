import type { Rewrite, Store } from '../storage/store.js';
import { DAY_MS } from '../tables/clocks.js';
import type { Entry } from '../tables/entry.js';
import { Ledger } from '../tables/ledger.js';

/** A table as its log has it, read without the game's rules. */
export interface StoredTable {
  readonly id: string;
  readonly entries: readonly Entry[];
  readonly ledger: Ledger;
}

/** Gives `null` for one that does not exist, or is deleted. */
export async function readTable(store: Store, id: string): Promise<StoredTable | null> {
  const entries = (await store.read(id, 0)).map((text) => JSON.parse(text) as Entry);
  const ledger = Ledger.of(entries);
  return ledger && { id, entries, ledger };
}

/**
 * Adds an entry from outside any room, unless the table has changed since it was read. The table is made due, so
 * that a server which holds it looks at the log.
 */
export function addFromOutside(
  store: Store,
  { id, ledger }: StoredTable,
  entry: Entry,
  rewrite: Rewrite,
): Promise<boolean> {
  ledger.add(entry);
  const expiresAt = entry.type === 'deleted' ? entry.at + DAY_MS : ledger.expiresAt;
  const listedUntil = entry.type === 'deleted' ? null : (ledger.listedUntil ?? null);
  const index = { game: ledger.created.game, dueAt: 0, expiresAt, changedOn: ledger.changedOn, listedUntil };
  return store.rewrite({ table: id, ply: ledger.ply, entry: JSON.stringify(entry), index }, rewrite);
}

/** Leaves only an entry that says so, which a server removes a day later. */
export function deleteTable(store: Store, table: StoredTable): Promise<boolean> {
  return addFromOutside(store, table, { type: 'deleted', at: Date.now() }, 'delete-the-rest');
}

/** Reads the table, and has `write` add to it. That gives false if another entry got in first, and is tried again. */
export async function changeTable(
  store: Store,
  id: string,
  write: (table: StoredTable) => Promise<boolean>,
): Promise<void> {
  for (;;) {
    const table = await readTable(store, id);
    if (!table || (await write(table))) return;
  }
}
