import { GameSessionManager, Replay, type GameFeed, type GameRecord } from '@turnsmith/core';
import type { Progress } from '../saves/save.js';
import type { GameEntry, NewGame } from './game-entry.js';

export function progressOf(entry: GameEntry, session: GameFeed): Progress {
  return {
    finished: session.state.request === null,
    summary: entry.summarize(session),
    record: session.record,
  };
}

/** Throws an `InputError` if the game refuses the setup. */
export function progressOfNewGame(entry: GameEntry, { setup, seats }: NewGame): Progress {
  return progressOf(entry, new GameSessionManager({ game: entry.game, setup, seats, players: [] }));
}

/** Verifies every move of a record, and gives a person each seat that it does not name. */
export function openRecord(entry: GameEntry, record: GameRecord): Replay {
  const replay = new Replay(entry.game, record);
  const { scores } = replay.standing;
  if (record.seats?.length === scores.length) return replay;
  const seats = scores.map(
    (_, seat) => record.seats?.[seat] ?? { name: scores.length > 1 ? `Player ${seat + 1}` : 'You' },
  );
  return new Replay(entry.game, { ...record, seats });
}
