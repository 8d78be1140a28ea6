import type { ClockSettings, TableInfo } from '@turnsmith/client';
import type { Translate } from '@turnsmith/core';
import { offersHints, type GameEntry } from '../games/game-entry.js';
import { describeChoices } from './table-choices.js';

type Rules = Pick<TableInfo, 'clock' | 'allowsHints' | 'status' | 'seats' | 'order' | 'choices'>;

function describeClock(clock: ClockSettings | null, t: Translate): string {
  if (!clock) return t('No clock');
  if ('days' in clock) return t('{count, plural, one {# day} other {# days}} a turn', { count: clock.days });
  const { minutes, incrementSeconds: seconds } = clock;
  return seconds
    ? t(
        '{minutes, plural, one {# minute} other {# minutes}} each, plus {seconds, plural, one {# second} other {# seconds}} a turn',
        { minutes, seconds },
      )
    : t('{minutes, plural, one {# minute} other {# minutes}} each', { minutes });
}

/** One person among bots always has hints, so for someone who waits alone it is not settled. */
function describeHints({ allowsHints, status, seats }: Rules, isSeated: boolean, t: Translate): string {
  if (allowsHints) return t('Hints allowed');
  const people = seats.filter((who) => who && who.bot === undefined).length;
  return isSeated && status === 'waiting' && people < 2
    ? t('Hints unless a second person joins')
    : t('No hints');
}

function describeOrder({ order, status }: Rules, t: Translate): string {
  if (order === 'drawn')
    return status === 'waiting' ? t('Order drawn at the start') : t('Order drawn by lot');
  return order === 'rotated' ? t('Order rotated from the last game') : t('Fixed order');
}

/** All that is settled for a table, in one line. */
export function describeRules(entry: GameEntry, table: Rules, t: Translate, isSeated = false): string {
  const hints = offersHints(entry) ? [describeHints(table, isSeated, t)] : [];
  return [
    ...describeChoices(entry, table, t),
    describeClock(table.clock, t),
    ...hints,
    describeOrder(table, t),
  ].join(' · ');
}
