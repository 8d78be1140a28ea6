// Who sits where when a game starts.
import { randomBytes } from 'node:crypto';
import { createSecureRandom } from '@turnsmith/core';
import type { Change } from './entry.js';
import { isTaken, type Ledger } from './ledger.js';

export function drawLots<Item>(items: readonly Item[]): Item[] {
  return createSecureRandom(randomBytes(32).toString('hex')).shuffle(items);
}

export function takenSeats({ seats }: Ledger): number[] {
  return seats.flatMap((who, seat) => (isTaken(who) ? [seat] : []));
}

/** The entry's `seating`, if `change` starts the game with the seats in other places. */
export function seatingAfter(ledger: Ledger, change: Change): number[] | undefined {
  const isDrawn = ledger.created.order === 'drawn';
  if (change.type === 'started') return isDrawn ? drawLots(takenSeats(ledger)) : takenSeats(ledger);
  const fillsTable = change.type === 'seated' && ledger.seats.with(change.seat, change.who).every(isTaken);
  return fillsTable && isDrawn ? drawLots([...ledger.seats.keys()]) : undefined;
}
