import { counted } from '@turnsmith/core';
import type { TableSummary } from '@turnsmith/client';
import type { GameEntry } from '../../games/game-entry.js';
import { lossOf, type SeatLoss } from '../seat-loss.js';
import type { Ticket } from '../tickets.js';
import { areBotsPlaying, describeResult, namesOf, timeLeft } from '../wording.js';

/** In the order of the menu. */
const KINDS = ['turn', 'rematch', 'stand-in', 'playing', 'waiting', 'paused', 'unknown', 'ended'] as const;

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

function describe(
  summary: TableSummary,
  own: number,
  heldTables: readonly string[],
): Omit<Standing, 'changedAt'> {
  const { status, seats, asked, winners, teams, forfeits, reason = 'It has stopped.', rematch } = summary;
  const names = (some: readonly number[]): string => namesOf(seats, some, own);
  if (summary.isSetAside) return { kind: 'paused', text: 'Paused until the server’s rules are mended' };
  if (status === 'waiting') {
    const missing = seats.filter((who) => !who || who.invited).length;
    return { kind: 'waiting', text: `Waiting for ${counted(missing, 'more player')}` };
  }
  if (status === 'playing') {
    const { seatRequests = [] } = summary;
    if (seats[own]?.away === 'resigned')
      return { kind: 'ended', text: 'You resigned, and the others play on' };
    if (seatRequests.some(({ seat }) => seat === own))
      return { kind: 'turn', text: 'Someone asks for your seat. Open the table to keep it' };
    if (!areBotsPlaying(summary)) return { kind: 'stand-in', text: 'Paused until you take your seat back' };
    if (seats[own]?.away)
      return {
        kind: 'stand-in',
        text: summary.hasNoBots ? 'It ends if it needs your move' : 'A bot is playing for you',
      };
    if (asked.includes(own)) return { kind: 'turn', text: 'Your turn' };
    if (seatRequests.some(({ needs }) => needs.includes(own)))
      return { kind: 'turn', text: 'Someone asks to be let in again' };
    return { kind: 'playing', text: `Waiting for ${names(asked)}` };
  }
  const result =
    status === 'stopped' ? reason : describeResult(seats, { scores: [], winners, teams, forfeits }, own);
  const isOffered = rematch && !heldTables.includes(rematch.table) && !rematch.declined?.includes(own);
  return {
    kind: isOffered ? 'rematch' : 'ended',
    recordOf: status === 'over' && summary.reason ? summary.game : undefined,
    text: isOffered ? `${result} · ${names([rematch.by])} asked for a rematch` : result,
  };
}

/** `summary` is `null` for a table that the server does not have. */
export function standingOf(
  summary: TableSummary | null,
  ticket: Ticket,
  heldTables: readonly string[],
): Standing {
  if (!summary) return { kind: 'ended', text: 'The server no longer has this table' };
  if (summary.seat === null) return { kind: 'ended', text: LOSSES[lossOf(ticket, summary)] };
  return { ...describe(summary, summary.seat, heldTables), changedAt: summary.changedAt };
}

/** The round, the scores and the time left of a running game. Only its entry knows how a score reads. */
export function progressOf(summary: TableSummary, entry: GameEntry | undefined): string[] {
  const { status, seat: own, seats, asked, turn, round, scores = [] } = summary;
  if (status !== 'playing' || own === null) return [];
  const { scoreText = (score: number) => String(score).replace('-', '−') } = entry ?? {};
  // One's own comes first, and then the rivals' in the order in which the row names them.
  const ordered = entry && own < scores.length ? [scores[own]!, ...scores.toSpliced(own, 1)] : [];
  const points = ordered.flatMap((score) => scoreText(score) || []).join(' : ');
  const timed = asked.includes(own) ? own : asked[0];
  const who = timed === undefined ? null : seats[timed];
  const left = who && who.bot === undefined && !who.away ? summary.timeLeft?.[timed!] : undefined;
  return [
    round === undefined ? turn !== undefined && `Turn ${turn + 1}` : `Round ${round}`,
    points && `You ${points}`,
    left !== undefined && `${timeLeft(left)} left`,
  ].flatMap((part) => part || []);
}

export function byUrgency(one: Standing, other: Standing): number {
  return KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind) || (other.changedAt ?? 0) - (one.changedAt ?? 0);
}
