import {
  describeWinners,
  english,
  GameSessionManager,
  nameOfSeat,
  Replay,
  type GameFeed,
  type GameRecord,
  type Phrase,
  type Translate,
} from '@turnsmith/core';
import { describeForfeits } from '../play/forfeits.js';
import type { Origin, Progress } from '../saves/save.js';
import type { GameEntry, NewGame } from './game-entry.js';
import { tidyName } from './seats.js';

function usualSummary(
  { standing, state: { request }, seats }: GameFeed,
  { scoreText }: GameEntry,
  t: Translate,
): string {
  const scores = standing.scores.flatMap((score) => (scoreText?.(score, t) ?? String(score)) || []);
  const stage = request
    ? t('Turn {number}', { number: request.turn + 1 })
    : (describeWinners(standing, (seat) => nameOfSeat(t, seat, seats?.[seat]), t) ?? t('Over'));
  return scores.length > 0 ? `${stage} · ${scores.join(' : ')}` : stage;
}

/** How a game stands, for its row on the menu. `own` is what the entry's `summarize` gives. */
export function summaryOf(
  entry: GameEntry,
  session: GameFeed,
  t: Translate,
  own: string | Phrase | undefined = entry.summarize?.(session),
): string {
  const forfeits = describeForfeits(
    session.state.outcome ?? {},
    (seat) => nameOfSeat(t, seat, session.seats?.[seat]),
    t,
  );
  return [own === undefined ? usualSummary(session, entry, t) : t(own), ...forfeits].join(' · ');
}

export function progressOf(entry: GameEntry, session: GameFeed, origin?: Origin): Progress {
  const own = entry.summarize?.(session);
  return {
    finished: session.state.request === null,
    summary: summaryOf(entry, session, english, own),
    ...(typeof own === 'object' && { summaryPhrase: own }),
    record: session.record,
    ...(origin && { origin }),
  };
}

/** Throws an `InputError` if the game refuses the setup. */
export function progressOfNewGame(entry: GameEntry, { setup, seats }: NewGame, origin?: Origin): Progress {
  const session = new GameSessionManager({ game: entry.game, setup, seats, players: [] });
  return { ...progressOf(entry, session, origin), isUntouched: true };
}

function countSeats({ game, players: { min, max } }: GameEntry, record: GameRecord): number {
  const scored = game.outcome && new Replay(game, { ...record, moves: [], movers: undefined }).standing;
  if (scored?.scores.length) return scored.scores.length;
  const { players } = Object(record.setup) as { players?: unknown };
  // With nothing to go by, a seat too many is only never asked.
  const count = Number.isInteger(players) ? (players as number) : (record.seats?.length ?? max);
  return Math.min(max, Math.max(min, count));
}

/** Gives a person each seat that a record does not name, and makes names fit to show. It plays no move. */
export function withSeats(entry: GameEntry, record: GameRecord): GameRecord {
  const length = countSeats(entry, record);
  const seats = Array.from({ length }, (_, seat) => {
    const given = record.seats?.[seat];
    return { ...given, name: tidyName(given?.name ?? '') || (length > 1 ? `Player ${seat + 1}` : 'You') };
  });
  return { ...record, seats };
}

/** Verifies every move of a record, or throws an `InputError`. */
export function openRecord(entry: GameEntry, record: GameRecord): Replay {
  return new Replay(entry.game, withSeats(entry, record));
}
