import type { Refusal } from '@turnsmith/core';

export function refusalOf(code: string, message: string): Refusal {
  return { ok: false, code, message, source: 'turnsmith' };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'ok' in value && value.ok === false;
}

export const NO_TABLE: Refusal = refusalOf(
  'no-table',
  'There is no such table. Check the link, or ask for a new one.',
);
export const NO_SEAT: Refusal = refusalOf('no-seat', 'You have no seat at this table.');
export const SEAT_REPLACED: Refusal = refusalOf(
  'seat-replaced',
  'Someone said that they had lost your seat, and the others let them into it.',
);
export const NOT_HOST: Refusal = refusalOf('not-host', 'Only the table’s host can do that.');
export const NOT_PLAYING: Refusal = refusalOf('not-playing', 'No game is going on at this table.');
export const HAS_LEFT: Refusal = refusalOf('away', 'You have left your seat. Take it back first.');
export const STORAGE_FAILED: Refusal = refusalOf(
  'storage-failed',
  'The server cannot reach its database. Try again.',
);
export const UNCONFIRMED: Refusal = refusalOf(
  'unconfirmed',
  'The server lost its database while it stored that, and cannot tell yet whether it did.',
);
