import { expect, test } from 'vitest';
import { defineGame, GameSessionManager, OK, readRecord, writeRecord } from '../index.js';

type Move = 'haggle' | 'close' | 'close and draw';

/** One long turn, in which the first `seats` seats are all asked. */
const marketFor = (seats: number) =>
  defineGame({
    setup: (): Move[] => [],
    requests: () => Array.from({ length: seats }, (_, seat) => ({ kind: 'action', seat, turn: 0 }) as const),
    view: (moves) => moves,
    verify: () => OK,
    apply: (moves, move: Move) => ({
      state: [...moves, move],
      final: move !== 'haggle',
      revealed: move === 'close and draw',
    }),
  });

function after(moves: readonly Move[], seats = 1) {
  const session = new GameSessionManager({ game: marketFor(seats), players: [] });
  moves.forEach((move, index) => session.play(move, index % seats));
  return session;
}

const FINAL = { ok: false, code: 'final', message: 'The rules make the last move final.' };

test('undo goes back as far as a final move, and does not claim that it revealed anything', () => {
  const session = after(['haggle', 'close', 'haggle']);
  expect(session.undo().ok).toBe(true);
  expect(session.undo()).toMatchObject(FINAL);
  expect(session.record.moves).toEqual(['haggle', 'close']);
  expect(session.redo().ok).toBe(true);
});

test('a final move that did reveal something says so', () => {
  expect(after(['close and draw']).undo()).toMatchObject({ code: 'revealed' });
});

test('a move is still final when its record is resumed', () => {
  const record = readRecord(writeRecord(after(['haggle', 'close']).record));
  expect(new GameSessionManager({ game: marketFor(1), record, players: [] }).undo()).toMatchObject(FINAL);
});

test('an offer cannot be taken back once a rival has closed on it', () => {
  expect(after(['haggle', 'haggle'], 2).undo(0).ok).toBe(true);
  expect(after(['haggle', 'close'], 2).undo(0)).toMatchObject(FINAL);
});
