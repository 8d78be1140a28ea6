import { english, type Translate } from '@turnsmith/core';
import type { TableSummary } from '@turnsmith/client';
import type { GameEntry } from '../../games/game-entry.js';
import { lossOf, type SeatLoss } from '../seat-loss.js';
import type { Ticket } from '../tickets.js';
import { areBotsPlaying, describeResult, namesOf, timeLeft } from '../wording.js';

/** In the order of the menu. */
const KINDS = ['turn', 'rematch', 'stand-in', 'playing', 'waiting', 'paused', 'unknown', 'ended'] as const;

/** @translate */
const LOSSES: Readonly<Record<SeatLoss, string>> = {
  freed: 'Your seat was freed',
  replaced: 'Your seat has passed to another browser',
  unknown: 'Your private link holds no seat here',
};

/** How a table stands for one of its people. */
export interface Standing {
  readonly kind: (typeof KINDS)[number];
  readonly text: string;
  readonly changedAt?: number;
  /** The id of the game, if it is over and cannot be shown any more, so that its record is all there is. */
  readonly recordOf?: string;
}

function describe(summary: TableSummary, own: number, t: Translate): Omit<Standing, 'changedAt'> {
  const { status, seats, asked, winners, teams, forfeits, reason, reasonPhrase, rematch } = summary;
  const names = (some: readonly number[]): string => namesOf(seats, some, own, t);
  if (summary.isSetAside) return { kind: 'paused', text: t('Paused until the server’s rules are mended') };
  if (status === 'waiting') {
    const missing = seats.filter((who) => !who || who.invited).length;
    return {
      kind: 'waiting',
      text: t('Waiting for {count, plural, one {# more player} other {# more players}}', { count: missing }),
    };
  }
  if (status === 'playing') {
    const { seatRequests = [] } = summary;
    if (seats[own]?.away === 'resigned')
      return {
        kind: 'ended',
        text: areBotsPlaying(summary) ? t('You resigned, and the others play on') : t('You have resigned.'),
      };
    if (seatRequests.some(({ seat }) => seat === own))
      return { kind: 'turn', text: t('Someone asks for your seat. Open the table to keep it') };
    if (!areBotsPlaying(summary))
      return { kind: 'stand-in', text: t('Paused until you take your seat back') };
    if (seats[own]?.away)
      return {
        kind: 'stand-in',
        text: summary.hasNoBots ? t('It ends if it needs your move') : t('A bot is playing for you'),
      };
    if (asked.includes(own)) return { kind: 'turn', text: t('Your turn') };
    if (seatRequests.some(({ needs }) => needs.includes(own)))
      return { kind: 'turn', text: t('Someone asks to be let in again') };
    return { kind: 'playing', text: t('Waiting for {names}', { names: names(asked) }) };
  }
  const result =
    status === 'stopped'
      ? t(reasonPhrase ?? reason ?? 'It has stopped.')
      : describeResult(seats, { scores: [], winners, teams, forfeits }, own, t);
  const isOffered = rematch && !rematch.declined?.includes(own);
  return {
    kind: isOffered ? 'rematch' : 'ended',
    recordOf: status === 'over' && summary.reason ? summary.game : undefined,
    text: isOffered
      ? [result, t('{name} asked for a rematch', { name: names([rematch.by]) })].join(' · ')
      : result,
  };
}

/** `summary` is `null` for a table that the server does not have. */
export function standingOf(summary: TableSummary | null, ticket: Ticket, t: Translate = english): Standing {
  if (!summary) return { kind: 'ended', text: t('The server no longer has this table') };
  if (summary.seat === null) return { kind: 'ended', text: t(LOSSES[lossOf(ticket, summary)]) };
  return { ...describe(summary, summary.seat, t), changedAt: summary.changedAt };
}

/** The round, the scores and the time left of a running game. Only its entry knows how a score reads. */
export function progressOf(summary: TableSummary, entry: GameEntry | undefined, t: Translate): string[] {
  const { status, seat: own, seats, asked, turn, round, scores = [] } = summary;
  if (status !== 'playing' || own === null) return [];
  const { scoreText = (score: number) => String(score).replace('-', '−') } = entry ?? {};
  // One's own comes first, and then the rivals' in the order in which the row names them.
  const ordered = entry && own < scores.length ? [scores[own]!, ...scores.toSpliced(own, 1)] : [];
  const points = ordered.flatMap((score) => scoreText(score, t) || []).join(' : ');
  const timed = asked.includes(own) ? own : asked[0];
  const who = timed === undefined ? null : seats[timed];
  const left = who && who.bot === undefined && !who.away ? summary.timeLeft?.[timed!] : undefined;
  return [
    round === undefined
      ? turn !== undefined && t('Turn {number}', { number: turn + 1 })
      : t('Round {round}', { round }),
    points && t('You {points}', { points }),
    left !== undefined && t('{time} left', { time: timeLeft(left, t) }),
  ].flatMap((part) => part || []);
}

export function byUrgency(one: Standing, other: Standing): number {
  return KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind) || (other.changedAt ?? 0) - (one.changedAt ?? 0);
}
