import type { ClockSettings, TableInfo } from '@turnsmith/client';
import { counted } from '@turnsmith/core';
import { offersHints, type GameEntry } from '../games/game-entry.js';
import { describeChoices } from './table-choices.js';

type Rules = Pick<TableInfo, 'clock' | 'allowsHints' | 'status' | 'seats' | 'order' | 'choices'>;

function describeClock(clock: ClockSettings | null): string {
  if (!clock) return 'No clock';
  if ('days' in clock) return `${counted(clock.days, 'day')} a turn`;
  const increment = clock.incrementSeconds
    ? `, plus ${counted(clock.incrementSeconds, 'second')} a turn`
    : '';
  return `${counted(clock.minutes, 'minute')} each${increment}`;
}

/** One person among bots always has hints, so for someone who waits alone it is not settled. */
function describeHints({ allowsHints, status, seats }: Rules, isSeated: boolean): string {
  if (allowsHints) return 'Hints allowed';
  const people = seats.filter((who) => who && who.bot === undefined).length;
  return isSeated && status === 'waiting' && people < 2 ? 'Hints unless a second person joins' : 'No hints';
}

function describeOrder({ order, status }: Rules): string {
  if (order === 'drawn') return status === 'waiting' ? 'Order drawn at the start' : 'Order drawn by lot';
  return order === 'rotated' ? 'Order rotated from the last game' : 'Fixed order';
}

/** All that is settled for a table, in one line. */
export function describeRules(entry: GameEntry, table: Rules, isSeated = false): string {
  const hints = offersHints(entry) ? [describeHints(table, isSeated)] : [];
  return [...describeChoices(entry, table), describeClock(table.clock), ...hints, describeOrder(table)].join(
    ' · ',
  );
}
