import { GameSessionManager, printable, Replay, type GameFeed, type GameRecord } from '@turnsmith/core';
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

const LONGEST_NAME = 60;

/** Verifies every move of a record, gives a person each seat that it does not name, and makes names fit to show. */
export function openRecord(entry: GameEntry, record: GameRecord): Replay {
  const replay = new Replay(entry.game, record);
  const { scores } = replay.standing;
  const seats = scores.map((_, seat) => {
    const given = record.seats?.[seat];
    const name = printable(given?.name.trim().slice(0, LONGEST_NAME) ?? '');
    return { ...given, name: name || (scores.length > 1 ? `Player ${seat + 1}` : 'You') };
  });
  const isUnchanged = JSON.stringify(seats) === JSON.stringify(record.seats);
  return isUnchanged ? replay : new Replay(entry.game, { ...record, seats });
}
