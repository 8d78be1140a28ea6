import type { SeatRequest, TableInfo } from '@turnsmith/client';
import type { Translate } from '@turnsmith/core';
import { namesOf } from '../wording.js';

const MINUTE_MS = 60_000;
const MOST_MINUTES = 90;

/** What a request for a seat still waits for, as a sentence. */
export function describeProgress(
  { needs, agreed, readyAt }: SeatRequest,
  seats: TableInfo['seats'],
  own: number,
  now: number,
  t: Translate,
): string {
  if (needs.length > 0) return t('Waiting for {names} to agree.', { names: namesOf(seats, needs, own, t) });
  if (agreed.length === 0) return t('No one who could agree is playing just now.');
  const minutes = Math.max(1, Math.ceil((readyAt - now) / MINUTE_MS));
  return minutes > MOST_MINUTES
    ? t(
        'All have agreed. The seat passes within {count, plural, one {# hour} other {# hours}}, unless the browser that has it comes back.',
        { count: Math.ceil(minutes / 60) },
      )
    : t(
        'All have agreed. The seat passes within {count, plural, one {# minute} other {# minutes}}, unless the browser that has it comes back.',
        { count: minutes },
      );
}
