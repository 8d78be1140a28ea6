import type { OnlineSeat, TableInfo } from '@turnsmith/client';
import { describeWinners, english, listIn, nameOfSeat, type Outcome, type Translate } from '@turnsmith/core';
import { rowOfNames } from '../games/seats.js';
import { describeForfeits } from '../play/forfeits.js';

/** @translate */
export const LIST_TABLE = 'List as an open table';
/** @translate */
export const LISTING_MEANS = 'Anyone on this server can then see who is there, and sit down.';
/** @translate */
export const LINK_DOWN = 'No connection. Trying again…';
/** @translate */
export const ENDS_IF_NEEDED = 'The game ends for everyone if it needs your move.';
/** @translate */
export const SET_ASIDE = 'Every move is kept, and the game goes on once the server’s rules are mended.';

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** As 4:07, 1h 20m or 2d 3h. It shows 0:00 only once the time is up. */
export function timeLeft(ms: number, t: Translate = english): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const whole = (unit: number, within = Infinity): number => Math.floor((seconds % within) / unit);
  const amount = (count: number, unit: string): string =>
    count.toLocaleString(t.language, { style: 'unit', unit, unitDisplay: 'narrow' });
  if (seconds >= DAY) return `${amount(whole(DAY), 'day')} ${amount(whole(HOUR, DAY), 'hour')}`;
  if (seconds >= HOUR) return `${amount(whole(HOUR), 'hour')} ${amount(whole(MINUTE, HOUR), 'minute')}`;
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
  if (away && table.status !== 'over') return areBotsPlaying(table) && !table.hasNoBots ? 'stand-in' : 'away';
  if (invited) return 'invited';
  if (!isLinked) return 'unknown';
  return connected ? 'connected' : 'absent';
}

/** @translate */
export const PRESENCES: Readonly<Record<Presence, string>> = {
  connected: 'connected',
  absent: 'not connected',
  unknown: 'may be connected',
  invited: 'has not agreed yet',
  'stand-in': 'a bot carries on',
  away: 'away',
  bot: 'bot',
};

function nameOf(seats: TableInfo['seats'], seat: number, own: number, t: Translate): string {
  return seat === own ? t('You') : nameOfSeat(t, seat, seats[seat]);
}

/** Such as “You and South”. */
export function namesOf(
  seats: TableInfo['seats'],
  some: readonly number[],
  own: number,
  t: Translate,
): string {
  return listIn(
    t.language,
    some.map((seat) => nameOf(seats, seat, own, t)),
  );
}

export function describeResult(
  seats: TableInfo['seats'],
  outcome: Outcome | null,
  own: number,
  t: Translate,
): string {
  if (!outcome) return t('Over');
  const named = (seat: number): string => nameOf(seats, seat, own, t);
  return [describeWinners(outcome, named, t) ?? t('Over'), ...describeForfeits(outcome, named, t)].join(
    ' · ',
  );
}

/** The cause stays on the server, since it could name a card. */
export function describeBotFailures({ name, bot, botFailures = 0 }: OnlineSeat, t: Translate): string | null {
  if (botFailures === 0) return null;
  const values = { name: nameOfSeat(t, 0, { name, bot }), count: botFailures };
  return bot === undefined
    ? t(
        'The bot that played for {name} went wrong{count, plural, one {, so a legal move was} other { # times, so legal moves were}} played for it.',
        values,
      )
    : t(
        '{name} went wrong{count, plural, one {, so a legal move was} other { # times, so legal moves were}} played for it.',
        values,
      );
}

export function labelOf(title: string, seats: TableInfo['seats'], t: Translate): string {
  return `${title} · ${seats.flatMap((who, seat) => (who ? nameOfSeat(t, seat, who) : [])).join(', ')}`;
}

/** A table in its person's list, with the rivals first, since they tell one game from another. */
export function ownLabelOf(title: string, seats: TableInfo['seats'], own: number, t: Translate): string {
  const rivals = seats.flatMap((who, seat) => (who && seat !== own ? nameOfSeat(t, seat, who) : []));
  return rivals.length > 0 ? `${rowOfNames(t, rivals)} · ${title}` : title;
}
