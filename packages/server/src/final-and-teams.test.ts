import { defineGame, OK, type Game } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { rawClient, startServer, twoAt } from './test-support/hosting.js';

/** Seat 0 makes three moves in one turn, and each gives `flags` beside its state. */
const gameWith = (flags: object, outcome: object = {}): Game =>
  defineGame({
    setup: () => ({ moves: 0 }),
    request: ({ moves }) => (moves < 3 ? { kind: 'action', seat: 0, turn: 0 } : null),
    view: (state) => state,
    verify: () => OK,
    apply: ({ moves }, _move: 'trade') => ({ state: { moves: moves + 1 }, ...flags }),
    outcome: ({ moves }) => ({ scores: [moves, moves], winners: moves < 3 ? [] : [0, 1], ...outcome }),
  });

test.each<[string, Game, string]>([
  ['is final', gameWith({ final: true }), 'final'],
  ['is final and revealed nothing', gameWith({ final: true, revealed: false }), 'final'],
  ['is final in an open game', { ...gameWith({ final: true }), perfectInformation: true }, 'final'],
  ['is not final, but may have revealed something', gameWith({ final: false }), 'revealed'],
])('a move that %s cannot be undone, before a restart or after it', async (_name, game, code) => {
  const server = await startServer({ games: [game] });
  const { north } = await twoAt(server.url, game, { game: 'game' });
  await north.move('trade');
  expect(north.session.state.undo).toMatchObject({ code });

  const client = rawClient((await server.restart()).url);
  await client.watch('game', north.ticket);
  expect(await client.call('undo', { window: 0, id: 'a', mark: 2 })).toMatchObject({ code });
});
