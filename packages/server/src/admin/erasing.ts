// Taking people's words out of a log that must otherwise stay as it is.
import type { Store } from '../storage/store.js';
import { erased } from '../tables/chat.js';
import type { Entry, StoredSeat } from '../tables/entry.js';
import { Ledger } from '../tables/ledger.js';
import { renameInReason } from '../tables/stop-reasons.js';
import { addFromOutside, changeTable } from './stored-table.js';

/** Gives a whole log as it is to be, entry for entry. */
export type Erasure = (entries: readonly Entry[]) => readonly Entry[];

export const withoutChat: Erasure = (entries) =>
  entries.map((entry) => (entry.type === 'said' ? erased(entry) : entry));

/** Puts "Player 2" and the like in the name's place, and erases what its bearer wrote. */
export function withoutName(name: string): Erasure {
  // A name that was taken already has been given a number.
  const isTheirs = (shown: string): boolean => shown === name || shown.replace(/ \d+$/, '') === name;
  return (entries) => {
    const ledger = Ledger.of(entries.slice(0, 1))!;
    const renamed = new Map<string, string>();
    const rename = (who: StoredSeat | null, seat: number): StoredSeat | null => {
      if (!who || !isTheirs(who.name)) return who;
      renamed.set(who.name, `Player ${seat + 1}`);
      return { ...who, name: renamed.get(who.name)! };
    };
    return entries.map((entry): Entry => {
      if (entry.type === 'created') return { ...entry, seats: entry.seats.map(rename) };
      ledger.add(entry);
      if (entry.type === 'seated') return { ...entry, who: rename(entry.who, entry.seat) };
      if (entry.type === 'said') return isTheirs(ledger.seats[entry.seat]!.name) ? erased(entry) : entry;
      if (entry.type !== 'stopped') return entry;
      return { ...entry, reason: renameInReason(entry.reason, (who) => renamed.get(who) ?? who) };
    });
  };
}

/** Says whether the table held anything to erase. */
export async function eraseFrom(store: Store, id: string, erasure: Erasure): Promise<boolean> {
  let hasErased = false;
  await changeTable(store, id, async (table) => {
    const texts = erasure(table.entries).map((entry, ply) => [ply, JSON.stringify(entry)] as const);
    const replace = new Map(texts.filter(([ply, text]) => text !== JSON.stringify(table.entries[ply])));
    if (replace.size === 0) return true;
    hasErased = await addFromOutside(store, table, { type: 'rewritten', at: Date.now() }, { replace });
    return hasErased;
  });
  return hasErased;
}
