// Letting someone back into a seat whose token they have lost. It takes the others' word, and the old token's silence.
import { randomInt } from 'node:crypto';
import type { Calls } from '@turnsmith/client';
import type { Limits } from '../limits.js';
import { NO_SEAT, NOT_PLAYING, refusalOf } from '../refusals.js';
import type { Decision } from './decide-seats.js';
import type { Ledger } from './ledger.js';
import { votersOn } from './seat-votes.js';
import type { Table } from './table.js';

const MOST_REQUESTS = 50;
/** Or anyone with the invite could use up the table's requests alone, and call its people with each. */
const MOST_TO_WITHDRAW = 10;

const NOT_A_PERSON = refusalOf('bad-seat', 'No person plays that seat.');
const HAS_SEAT = refusalOf('has-seat', 'You have another seat at this table.');
const IS_THERE = refusalOf('seat-in-use', 'That seat’s person is at the table.');
const ASKED_ALREADY = refusalOf(
  'seat-asked',
  'Someone has asked for that seat. The others must answer them first.',
);
const NO_ONE_TO_ASK = refusalOf('no-one-to-ask', 'No other person is playing who could let you in.');
const TOO_MANY = refusalOf('table-limit', 'Seats have been asked for too often at this table.');
const LET_IN = refusalOf('has-seat', 'The seat has just passed to you.');
const NOT_ASKED = refusalOf('away', 'Only the people who are playing can answer.');

function freshCode({ seatRequests }: Ledger): string {
  for (;;) {
    const code = String(randomInt(1000, 10_000));
    if (!seatRequests.some((open) => open.code === code)) return code;
  }
}

/**
 * At a days table, a person who is asleep is still at the table. With no clock they may be too, and the word of a
 * single rival, who could be the asker as well, must not be enough to take their seat at once.
 */
function waitFor(ledger: Ledger, seat: number, limits: Limits): number {
  const { clock } = ledger.created;
  const isLong = clock ? 'days' in clock : votersOn(ledger, seat).length === 1;
  return isLong ? limits.lostSeatLongWaitMs : limits.lostSeatWaitMs;
}

export function decideAskForSeat(
  { ledger, isPlaying }: Table,
  key: string,
  seat: number,
  { now, limits, presentKeys }: { now: number; limits: Limits; presentKeys: readonly string[] },
): Decision {
  const own = ledger.seatRequests.find((open) => open.key === key);
  if (own?.seat === seat) return null;
  if (own || ledger.seatOf(key) !== null) return HAS_SEAT;
  if (!isPlaying) return NOT_PLAYING;
  const who = ledger.seats[seat];
  if (!who?.key || who.away === 'resigned') return NOT_A_PERSON;
  if (presentKeys.includes(who.key)) return IS_THERE;
  if (ledger.seatRequests.some((open) => open.seat === seat)) return ASKED_ALREADY;
  if (votersOn(ledger, seat).length === 0) return NO_ONE_TO_ASK;
  if (ledger.seatRequestCount >= MOST_REQUESTS) return TOO_MANY;
  const readyAt = now + waitFor(ledger, seat, limits);
  return { type: 'seat-asked', seat, key, code: freshCode(ledger), readyAt };
}

export function decideWithdraw({ ledger }: Table, key: string): Decision {
  const request = ledger.seatRequests.find((open) => open.key === key);
  if (!request) return ledger.seatOf(key) === null ? null : LET_IN;
  return ledger.seatRequestCount > MOST_TO_WITHDRAW ? TOO_MANY : { type: 'seat-refused', code: request.code };
}

export function decideAnswer(
  { ledger }: Table,
  key: string,
  { code, isAgreed: isYes }: Calls['answerSeatRequest']['ask'],
): Decision {
  const by = ledger.seatOf(key);
  if (by === null) return NO_SEAT;
  const request = ledger.seatRequests.find((open) => open.code === code);
  if (!request) return null;
  if (!isYes && by === request.seat) return { type: 'seat-refused', code };
  if (!votersOn(ledger, request.seat).includes(by)) return NOT_ASKED;
  if (!isYes) return { type: 'seat-refused', code };
  return request.agreed.includes(by) ? null : { type: 'seat-agreed', code, by };
}

/** A browser that uses the old token has not lost it. */
export function decideStillHeld({ ledger }: Table, key: string): Decision {
  const request = ledger.seatRequests.find(({ seat }) => seat === ledger.seatOf(key));
  return request ? { type: 'seat-refused', code: request.code } : null;
}
