import type { Calls } from '@turnsmith/client';
import { printable, type Refusal } from '@turnsmith/core';
import { canBotsPlay, type HostedGame } from '../hosted-game.js';
import { refusalOf } from '../refusals.js';
import type { Change, Created, StoredSeat } from './entry.js';
import { distinctName } from './names.js';
import type { Table } from './table.js';

/** What to add to the log, or why not, or `null` if all is as asked already. */
export type Decision = Change | Refusal | null;

/** All of a new table but its deal. */
export type Layout = Pick<Created, 'seats' | 'host' | 'clock' | 'allowHints'>;

const STARTED = refusalOf('started', 'The game has started, so the seats stay as they are.');
const FULL = refusalOf('table-full', 'Every seat is taken.');
const NOT_HOST = refusalOf('not-host', 'Only the host can change the seats.');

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
  return { seats, host, clock: ask.clock ?? null, allowHints: ask.allowHints ?? false };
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
  if (ledger.seatOf(key) !== ledger.created.host) return NOT_HOST;
  const who = ledger.seats[seat];
  if (who === undefined || seat === ledger.created.host)
    return refusalOf('bad-seat', 'That seat cannot be changed.');
  if (bot ? who?.bot === bot.bot : who === null) return null;
  if (ledger.status !== 'waiting') return STARTED;
  if (!bot) return { type: 'seated', seat, who: null };
  if (who?.key && !who.invited) return refusalOf('seat-taken', `${who.name} has just sat down there.`);
  const name = distinctName(bot.name, ledger.seats.with(seat, null));
  return checkBot(table.hosted, bot.bot) ?? { type: 'seated', seat, who: { name, bot: bot.bot } };
}
