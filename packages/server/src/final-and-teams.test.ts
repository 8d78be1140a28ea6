import { defineGame, OK, type Game } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { device, rawClient, sit, startServer, twoAt } from './test-support/hosting.js';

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

test.each<[string, unknown, number[][] | undefined]>([
  ['name its teams', [[0, 1]], [[0, 1]]],
  ['leave out a member of the game’s own that is called teams', { us: 3 }, undefined],
])('a stored table’s summary and record %s', async (_name, given, teams) => {
  const game = gameWith({}, { teams: given });
  const server = await startServer({ games: [game] });
  const { north } = await twoAt(server.url, game, { game: 'game' });
  for (let moves = 0; moves < 3; moves++) await north.move('trade');
  expect((await north.run).teams).toEqual(given);

  const { url } = await server.restart();
  const [summary] = await device(url).describeTables([north.ticket]);
  expect([summary!.status, summary!.reason, summary!.teams]).toEqual(['over', undefined, teams]);
  const { session } = await sit(url, game, north.ticket);
  expect((await session.fetchRecord()).result).toEqual({ scores: [3, 3], winners: [0, 1], teams });
});
