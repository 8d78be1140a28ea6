import type { SeatRequest, TableInfo } from '@turnsmith/client';
import { counted } from '@turnsmith/core';
import { namesOf } from '../wording.js';

const MINUTE_MS = 60_000;
const MOST_MINUTES = 90;

/** What a request for a seat still waits for, as a sentence. */
export function describeProgress(
  { needs, agreed, readyAt }: SeatRequest,
  seats: TableInfo['seats'],
  own: number,
  now: number,
): string {
  if (needs.length > 0) return `Waiting for ${namesOf(seats, needs, own)} to agree.`;
  if (agreed.length === 0) return 'No one who could agree is playing just now.';
  const minutes = Math.max(1, Math.ceil((readyAt - now) / MINUTE_MS));
  const wait = minutes > MOST_MINUTES ? counted(Math.ceil(minutes / 60), 'hour') : counted(minutes, 'minute');
  return `All have agreed. The seat passes within ${wait}, unless the browser that has it comes back.`;
}
