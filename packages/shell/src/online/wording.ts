import { counted } from '@turnsmith/core';
import type { ClockSettings, OnlineSeat, TableInfo } from '@turnsmith/client';
import { describeWinners, type Outcome } from '@turnsmith/core';
import { listOf } from '../games/catalog.js';
import { offersHints, type GameEntry } from '../games/game-entry.js';
import { describeForfeits } from '../play/forfeits.js';

export const LINK_DOWN = 'No connection. Trying again…';
export const ENDS_IF_NEEDED = 'The game ends for everyone if it needs your move.';
export const SET_ASIDE = 'Every move is kept, and the game goes on once the server’s rules are mended.';

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

function describeClock(clock: ClockSettings | null): string {
  if (!clock) return 'No clock';
  if ('days' in clock) return `${counted(clock.days, 'day')} a turn`;
  const increment = clock.incrementSeconds
    ? `, plus ${counted(clock.incrementSeconds, 'second')} a turn`
    : '';
  return `${counted(clock.minutes, 'minute')} each${increment}`;
}

type Rules = Pick<TableInfo, 'clock' | 'allowsHints' | 'status' | 'seats'>;

/** One person among bots always has hints, so for someone who waits alone it is not settled. */
function describeHints({ allowsHints, status, seats }: Rules, isSeated: boolean): string {
  if (allowsHints) return 'Hints allowed';
  const people = seats.filter((who) => who && who.bot === undefined).length;
  return isSeated && status === 'waiting' && people < 2 ? 'Hints unless a second person joins' : 'No hints';
}

export function describeRules(entry: GameEntry, table: Rules, isSeated = false): string {
  const hints = offersHints(entry) ? [describeHints(table, isSeated)] : [];
  return [describeClock(table.clock), ...hints].join(' · ');
}

/** As 4:07, 1h 20m or 2d 3h. It shows 0:00 only once the time is up. */
export function timeLeft(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const whole = (unit: number, within = Infinity): number => Math.floor((seconds % within) / unit);
  if (seconds >= DAY) return `${whole(DAY)}d ${whole(HOUR, DAY)}h`;
  if (seconds >= HOUR) return `${whole(HOUR)}h ${whole(MINUTE, HOUR)}m`;
  return `${whole(MINUTE)}:${String(seconds % MINUTE).padStart(2, '0')}`;
}

export type Presence = 'connected' | 'absent' | 'unknown' | 'invited' | 'stand-in' | 'away' | 'bot';

/** The server's bots move only while some person has a seat that no bot has taken over. */
export function areBotsPlaying({ status, seats }: Pick<TableInfo, 'status' | 'seats'>): boolean {
  return status === 'playing' && seats.some((who) => who && who.bot === undefined && !who.away);
}

/** Without a link, no one can tell who else has one. */
export function presenceOf(
  { bot, away, invited, connected }: OnlineSeat,
  table: Pick<TableInfo, 'status' | 'seats' | 'hasNoBots'>,
  isLinked: boolean,
): Presence {
  if (bot !== undefined) return 'bot';
  if (away) return areBotsPlaying(table) && !table.hasNoBots ? 'stand-in' : 'away';
  if (invited) return 'invited';
  if (!isLinked) return 'unknown';
  return connected ? 'connected' : 'absent';
}

export const PRESENCES: Readonly<Record<Presence, string>> = {
  connected: 'connected',
  absent: 'not connected',
  unknown: 'may be connected',
  invited: 'has not agreed yet',
  'stand-in': 'a bot carries on',
  away: 'away',
  bot: 'bot',
};

function nameOf(seats: TableInfo['seats'], seat: number, own: number): string {
  return seat === own ? 'You' : (seats[seat]?.name ?? '');
}

/** Such as “You and South”. */
export function namesOf(seats: TableInfo['seats'], some: readonly number[], own: number): string {
  return listOf(
    some.map((seat) => nameOf(seats, seat, own)),
    'and',
  );
}

export function describeResult(seats: TableInfo['seats'], outcome: Outcome | null, own: number): string {
  if (!outcome) return 'Over';
  const named = (seat: number): string => nameOf(seats, seat, own);
  return [describeWinners(outcome, named) ?? 'Over', ...describeForfeits(outcome, named)].join(' · ');
}

/** The cause stays on the server, since it could name a card. */
export function describeBotFailures({ name, bot, botFailures = 0 }: OnlineSeat): string | null {
  if (botFailures === 0) return null;
  const who = bot === undefined ? `The bot that played for ${name}` : name;
  return botFailures === 1
    ? `${who} went wrong, so a legal move was played for it.`
    : `${who} went wrong ${botFailures} times, so legal moves were played for it.`;
}

export function labelOf(title: string, seats: TableInfo['seats']): string {
  return `${title} · ${seats.flatMap((seat) => seat?.name ?? []).join(', ')}`;
}
