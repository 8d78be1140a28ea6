import type { TableSummary } from '@turnsmith/client';
import { defineGame, GameSessionManager, OK } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { standingOf } from '../online/menu/standing.js';
import type { GameEntry } from './game-entry.js';
import { progressOf } from './progress.js';

const seats = ['Ann', 'Bob', 'Cy', 'Di'].map((name) => ({ name }));
const outcome = {
  scores: [3, 7, 3, 7],
  winners: [1, 3],
  teams: [
    [0, 2],
    [1, 3],
  ],
};

test('a saved game says which team won', () => {
  const game = defineGame({
    setup: () => 0,
    request: () => null,
    view: () => 0,
    verify: () => OK,
    apply: (state, _move: null) => ({ state }),
    outcome: () => outcome,
  });
  const session = new GameSessionManager({ game, seats, players: [] });
  expect(progressOf({} as GameEntry, session).summary).toBe('Bob and Di won as a team · 3 : 7 : 3 : 7');
});

test('an online table says which team won, to a winner and to a loser', () => {
  const table: TableSummary = {
    ...outcome,
    table: 'a',
    game: 'game',
    status: 'over',
    seats,
    seat: null,
    host: 0,
    clock: null,
    allowsHints: false,
    canBeWatched: false,
    asked: [],
    changedAt: 0,
  };
  expect(
    [0, 1].map((seat) => standingOf({ ...table, seat }, { table: table.table, token: '' }).text),
  ).toEqual(['Bob and Di won as a team', 'You and Di won as a team']);
});
