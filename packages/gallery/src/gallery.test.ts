import { readFileSync } from 'node:fs';
import { createRandom, readRecord, Replay, SILENCE } from 'turnsmith';
import { checkGame, createHarness } from 'turnsmith/testing';
import { describe, expect, test } from 'vitest';
import * as draughts from './draughts/rules.js';
import * as hearts from './hearts/rules.js';
import { sitOnline } from './test-support/online.js';
import * as trading from './trading/rules.js';

const GAMES = [
  { name: 'draughts', players: 2, mostBytes: 700, ...draughts },
  { name: 'hearts', players: 4, mostBytes: 500, ...hearts },
  { name: 'trading', players: 3, mostBytes: 700, ...trading },
];

describe.each(GAMES)('$name', ({ name, players, mostBytes, game, constructors, search }) => {
  const setup = (seed) => ({ seed, players });

  test('keeps the contract and its secrets, with no warning', () => {
    const warnings = [];
    const report = checkGame(game, {
      setup,
      search,
      games: 1,
      onWarning: (warning) => warnings.push(warning),
    });
    expect(report.varied).toBeGreaterThan(report.moves);
    expect(warnings).toEqual([]);
  });

  test('is played to its end by a person who only presses what is on, and taps what glows', async () => {
    const random = createRandom(3);
    const table = createHarness({ game, constructors, setup: setup(3) });
    while (table.state().request) {
      const { type } = random.pick(table.manager.actionZones.state.buttons.filter(({ enabled }) => enabled));
      table.request(type);
      while (!table.state().canConfirm) table.modify(type, random.pick(table.manager.targets(type)));
      await table.confirm();
    }
    expect(table.session.state.outcome.scores).toHaveLength(players);
    expect(table.sent.length).toBeGreaterThan(30);
  });

  test('is played to its end online, from a secure deal', async () => {
    const random = createRandom(1);
    const getActionAsync = async ({ view, request }) => {
      if (request.optional) return SILENCE;
      // Whoever trades builds what they can, or the game would be very long.
      const moves = search.moves(view);
      return moves.find(({ type }) => /^(buildH|buyCard|playCard)/.test(type)) ?? random.pick(moves);
    };
    const { sessions, onlooker, received } = await sitOnline(game, players, () => ({ getActionAsync }));
    const outcomes = await Promise.all([...sessions, onlooker].map((session) => session.run()));
    const record = await onlooker.fetchRecord();
    expect(record.setup.seed).toMatch(/^wide\(/);
    const replay = new Replay(game, record);
    replay.seek(record.moves.length);
    expect(outcomes).toEqual(outcomes.map(() => replay.state.outcome));
    const bytesPerMove = received
      .slice(0, players)
      .map((chunks) => Buffer.concat(chunks).length / record.moves.length);
    expect(Math.max(...bytesPerMove)).toBeLessThan(mostBytes);
  });

  test('replays its stored record to the same result', () => {
    const record = readRecord(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url)));
    const replay = new Replay(game, record);
    replay.seek(record.moves.length);
    expect(replay.state.outcome).toEqual(record.result);
  });
});
