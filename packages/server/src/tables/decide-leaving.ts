// The ways in which a person stops playing a seat, and comes back to it.
import { PROTOCOL } from '@turnsmith/client';
import type { Forfeit } from '@turnsmith/core';
import { canBotsPlay } from '../hosted-game.js';
import { HAS_LEFT, NO_SEAT, NOT_PLAYING, refusalOf } from '../refusals.js';
import type { Decision } from './decide-seats.js';
import type { Change } from './entry.js';
import { stoppedBy } from './stop-reasons.js';
import type { Table } from './table.js';

type Cause = Forfeit['cause'];

const RESIGNED = refusalOf('resigned', 'You have resigned, which cannot be taken back.');
const UNDER_WAY = refusalOf('under-way', 'Everyone has moved, so the game can no longer be called off.');
const NOT_AWAITED = refusalOf('not-awaited', 'The game is not waiting for that person.');
const HAS_CLOCK = refusalOf('has-clock', 'At a table with a clock, the clock decides.');
const TOO_SOON = refusalOf('too-soon', 'A seat can be handed over only after a day with no move.');

export function stopFor({ ledger }: Table, seat: number, cause: Cause): Change {
  return stoppedBy(ledger.seats[seat]!.name, cause);
}

/** A bot carries on for the seat. If none can, the table stops, but only once the game needs the seat's answer. */
export function sendAway(table: Table, seat: number, cause: Cause): Change {
  const mustStop = !canBotsPlay(table.hosted) && table.needsAnswerOf(seat);
  return mustStop ? stopFor(table, seat, cause) : { type: 'away', seat, cause };
}

export function decideLeave(table: Table, key: string): Decision {
  const { ledger } = table;
  const seat = ledger.seatOf(key);
  if (seat === null) return null;
  if (table.status === 'over') return null;
  if (ledger.status === 'playing') return ledger.seats[seat]!.away ? null : sendAway(table, seat, 'left');
  if (ledger.status !== 'waiting') return null;
  if (seat === ledger.host) return { type: 'stopped', reason: /* @translate */ 'The host closed the table.' };
  return { type: 'seated', seat, who: null };
}

export function decideReturn({ ledger }: Table, key: string): Decision {
  const seat = ledger.seatOf(key);
  if (seat === null) return NO_SEAT;
  if (ledger.status !== 'playing') return NOT_PLAYING;
  const { away } = ledger.seats[seat]!;
  if (away === 'resigned') return RESIGNED;
  return away ? { type: 'back', seat } : null;
}

/** Whether that ends the game is worked out as the entry is made, since it takes the game's own standing. */
export function decideResign({ ledger, isPlaying }: Table, key: string): Decision {
  const seat = ledger.seatOf(key);
  if (seat === null) return NO_SEAT;
  if (ledger.seats[seat]!.away === 'resigned') return null;
  return isPlaying ? { type: 'away', seat, cause: 'resigned' } : NOT_PLAYING;
}

export function decideCallOff({ ledger, canBeCalledOff, isPlaying }: Table, key: string): Decision {
  const seat = ledger.seatOf(key);
  if (seat === null) return NO_SEAT;
  if (ledger.status === 'stopped') return null;
  if (!isPlaying) return NOT_PLAYING;
  const { name, away } = ledger.seats[seat]!;
  if (away === 'resigned') return RESIGNED;
  return canBeCalledOff ? stoppedBy(name, 'calledOff') : UNDER_WAY;
}

export function decideHandOver(table: Table, key: string, seat: number, now: number): Decision {
  const { ledger } = table;
  const asker = ledger.seatOf(key);
  if (asker === null) return NO_SEAT;
  if (ledger.seats[seat]?.away) return null;
  if (!table.isPlaying) return NOT_PLAYING;
  if (ledger.seats[asker]!.away) return HAS_LEFT;
  if (ledger.created.clock) return HAS_CLOCK;
  if (seat === asker || table.turnOf(seat) === null) return NOT_AWAITED;
  return now - table.waitingSince < PROTOCOL.handOverAfterMs ? TOO_SOON : sendAway(table, seat, 'absent');
}
