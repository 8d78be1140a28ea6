import type { Calls } from '@turnsmith/client';
import { printable, type Refusal } from '@turnsmith/core';
import { canBotsPlay, type HostedGame } from '../hosted-game.js';
import { isRefusal, NOT_HOST, refusalOf } from '../refusals.js';
import { isOptions } from './dealer.js';
import type { Change, Created, Started, StoredSeat } from './entry.js';
import { distinctName } from './names.js';
import { drawLots, takenSeats } from './seating.js';
import type { Table } from './table.js';

/** What to add to the log, or why not, or `null` if all is as asked already. */
export type Decision = Change | Refusal | null;

/** All of a new table but its deal. */
export type Layout = Pick<
  Created,
  'seats' | 'host' | 'clock' | 'allowHints' | 'order' | 'isListed' | 'choices'
>;

const STARTED = refusalOf('started', 'The game has started, so the seats stay as they are.');
const FULL = refusalOf('table-full', 'Every seat is taken.');
const SEATS_CHANGED = refusalOf(
  'seats-changed',
  'Someone has just come or gone. Look at the seats, and start again.',
);

function checkBot(hosted: HostedGame, bot: string): Refusal | null {
  if (!canBotsPlay(hosted)) return refusalOf('unknown-bot', 'This game has no bots.');
  const names = hosted.bots?.names;
  if (!names || names.includes(bot)) return null;
  return refusalOf('unknown-bot', `There is no bot “${printable(bot)}”. There are: ${names.join(', ')}.`);
}

export function layOut(hosted: HostedGame, ask: Calls['create']['ask'], key: string): Layout | Refusal {
  const host = ask.seats.findIndex((seat) => seat && seat.bot === undefined);
  if (host < 0) return refusalOf('bad-seats', 'One seat must be yours: give it a name and no bot.');
  const seats: (StoredSeat | null)[] = [];
  for (const [index, seat] of ask.seats.entries()) {
    const refusal = seat?.bot === undefined ? null : checkBot(hosted, seat.bot);
    if (refusal) return refusal;
    // A person's seat is open until they sit down in it themselves.
    const isTaken = seat && (index === host || seat.bot !== undefined);
    seats.push(
      isTaken
        ? { name: distinctName(seat.name, seats), ...(index === host ? { key } : { bot: seat.bot }) }
        : null,
    );
  }
  const placed = ask.drawOrder && !seats.includes(null) ? drawLots(seats) : seats;
  return {
    seats: placed,
    host: placed.indexOf(seats[host]!),
    clock: ask.clock ?? null,
    allowHints: ask.allowHints ?? false,
    order: ask.drawOrder ? 'drawn' : undefined,
    isListed: ask.listed || undefined,
    choices: ask.choices,
  };
}

export function decideClaim(
  { ledger }: Table,
  key: string,
  name: string,
  wanted: number | undefined,
): Decision {
  const held = ledger.seatOf(key);
  if (held !== null) {
    const { invited, name: known } = ledger.seats[held]!;
    return invited && ledger.status === 'waiting'
      ? { type: 'seated', seat: held, who: { name: known, key } }
      : null;
  }
  if (ledger.stopReason !== undefined) return refusalOf('table-stopped', ledger.stopReason);
  if (!ledger.seats.includes(null)) return FULL;
  const seat = wanted ?? ledger.seats.indexOf(null);
  if (ledger.seats[seat] !== null) return refusalOf('seat-taken', 'That seat is not open.');
  return { type: 'seated', seat, who: { name: distinctName(name, ledger.seats), key } };
}

export function decideSetSeat(table: Table, key: string, { seat, bot }: Calls['setSeat']['ask']): Decision {
  const { ledger } = table;
  if (ledger.seatOf(key) !== ledger.host) return NOT_HOST;
  const who = ledger.seats[seat];
  if (who === undefined || seat === ledger.host) return refusalOf('bad-seat', 'That seat cannot be changed.');
  if (bot ? who?.bot === bot.bot : who === null) return null;
  if (ledger.status !== 'waiting') return STARTED;
  if (!bot) return { type: 'seated', seat, who: null };
  if (who?.key && !who.invited) return refusalOf('seat-taken', `${who.name} has just sat down there.`);
  const name = distinctName(bot.name, ledger.seats.with(seat, null));
  return checkBot(table.hosted, bot.bot) ?? { type: 'seated', seat, who: { name, bot: bot.bot } };
}

export function decideSetListed({ ledger }: Table, key: string, isListed: boolean): Decision {
  if (ledger.seatOf(key) !== ledger.host) return NOT_HOST;
  if (!isListed && ledger.listedUntil === undefined) return null;
  return ledger.status === 'waiting' ? { type: 'listed', isListed } : STARTED;
}

/** A start with those who are seated, before it is dealt. */
export interface FewerSeats {
  readonly count: number;
  readonly options: unknown;
}

/** Only the number of players changes, since the guests sat down to the other options. `null` if it has started. */
export function planStart({ ledger }: Table, key: string): FewerSeats | Refusal | null {
  if (ledger.seatOf(key) !== ledger.host) return NOT_HOST;
  if (ledger.hasStarted) return null;
  if (ledger.stopReason !== undefined) return refusalOf('table-stopped', ledger.stopReason);
  const { options, seats } = ledger;
  const count = takenSeats(ledger).length;
  if (options === seats.length) return { count, options: count };
  return {
    count,
    options: isOptions(options) && 'players' in options ? { ...options, players: count } : options,
  };
}

export function decideStart(table: Table, key: string, dealtFor: number, started: Started): Decision {
  const plan = planStart(table, key);
  if (plan === null || isRefusal(plan)) return plan;
  return plan.count === dealtFor ? started : SEATS_CHANGED;
}
