import type { OnlineSeat, TableInfo } from '@turnsmith/client';
import { describeWinners, type Outcome } from '@turnsmith/core';
import { listOf } from '../games/catalog.js';
import { describeForfeits } from '../play/forfeits.js';

export const LIST_TABLE = 'List as an open table';
export const LISTING_MEANS = 'Anyone on this server can then see who is there, and sit down.';
export const LINK_DOWN = 'No connection. Trying again…';
export const ENDS_IF_NEEDED = 'The game ends for everyone if it needs your move.';
export const SET_ASIDE = 'Every move is kept, and the game goes on once the server’s rules are mended.';

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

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

/** A table in its person's list, with the rivals first, since they tell one game from another. */
export function ownLabelOf(title: string, seats: TableInfo['seats'], own: number): string {
  const rivals = seats.flatMap((who, seat) => (who && seat !== own ? who.name : []));
  return rivals.length > 0 ? `${rivals.join(', ')} · ${title}` : title;
}
