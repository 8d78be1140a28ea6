import { expect, test } from 'vitest';
import {
  defineGame,
  GameSessionManager,
  guardPlayer,
  HumanPlayer,
  OK,
  readRecord,
  Replay,
} from '../index.js';
import { ActionVerifier, HumanPlayerActionCreationManager, writeRecord } from '../index.js';
import type { Game, PlayerFault } from '../index.js';
import { climb, ladder, ladderConstructors, steadyClimber, type Ladder } from '../test-support/ladder.js';
import { rest } from '../test-support/ladder-table.js';

const idle = (game: Ladder = ladder) => new GameSessionManager({ game, setup: {}, players: [] });
const nested = (depth: number): unknown => (depth === 0 ? 1 : [nested(depth - 1)]);
const fail = (): never => {
  throw new Error('oops');
};

test.each([
  ['nested as deep as a record allows', nested(97), true],
  ['nested one deeper', nested(98), false],
  ['nested 150 deep', nested(150), false],
  ['with a long text', 'é\u2028\r\ud800'.repeat(10_000), true],
  ['with too long a text', 'x'.repeat(50_000), false],
  ['with negative zero', -0, true],
])('a move %s is refused, or reads back the same', (_name, extra, isAccepted) => {
  const session = idle();
  expect(session.play({ ...climb(1), extra }, 0).ok).toBe(isAccepted);
  expect(readRecord(writeRecord(session.record))).toStrictEqual(session.record);
});

test('a stored move of any size still opens', () => {
  const record = { ...idle().record, moves: [{ ...climb(1), note: 'x'.repeat(100_000) }] };
  expect(new Replay(ladder, record).length).toBe(1);
});

test('a session past a file’s limits reads back as trusted', () => {
  const endless = {
    ...ladder,
    request: () => ({ kind: 'action' as const, seat: 0, turn: 0 }),
    verify: () => OK,
  };
  const session = idle(endless);
  for (let count = 0; count < 120; count++) session.play({ type: 'peek', note: 'x'.repeat(45_000) }, 0);
  const file = writeRecord(session.record);
  expect(() => readRecord(file)).toThrow('5 MB');
  expect(readRecord(file, { trusted: true }).moves).toHaveLength(120);
});

test('a throwing preview refuses the plan, and does not throw', () => {
  const verifier = new ActionVerifier({ ...ladder, preview: fail }, idle().view(0));
  expect(verifier.verifyPlan([climb(1), climb(1)])).toMatchObject({
    code: 'malformed-move',
    verifiedSteps: 1,
  });
});

test('an event whose filter throws is withheld and reported, and the game goes on', async () => {
  const game = { ...ladder, filterEvent: fail };
  const session = new GameSessionManager({ game, setup: { top: 1 }, players: [steadyClimber] });
  const seen: unknown[] = [];
  session.eventsFor(1).subscribe((event) => seen.push(event));
  session.errors$.subscribe((error) => seen.push(error));
  expect((await session.run()).winners).toEqual([0]);
  expect(seen).toEqual([new Error('oops')]);
});

test('a throwing view goes to its subscriber’s error handler, and later subscribers get the position', () => {
  const session = idle({
    ...ladder,
    view: (state, seat) => (seat === 1 && state.heights[0] ? fail() : ladder.view(state, seat)),
  });
  const seen: unknown[] = [];
  session.viewsFor(1).subscribe({ error: (error: unknown) => seen.push(error) });
  session.state$.subscribe(({ moveCount }) => seen.push(moveCount));
  session.play(climb(1), 0);
  expect(seen).toEqual([0, new Error('oops'), 1]);
});

test('no subscriber hears of a move that an earlier one has undone', () => {
  const session = idle();
  const seen: unknown[] = [];
  session.moves$.subscribe(() => session.undo());
  const feed = session.feedFor(0);
  for (const stream of [session.moves$, session.events$, session.eventsFor(0), feed.entries$, feed.events$])
    stream.subscribe((value: unknown) => seen.push(value));
  session.play(climb(1), 0);
  expect([seen, session.state.moveCount]).toEqual([[], 0]);
});

/** Seat 0 offers, and seat 1 answers within the same turn. */
const trade: Game = defineGame({
  setup: () => 0,
  request: (step) => (step < 4 ? { kind: 'action', seat: step % 2, turn: step >> 1 } : null),
  view: (step) => step,
  verify: () => OK,
  apply: (step, _move: string) => ({ state: step + 1 }),
});

test('the end of a turn is told to its owner, whoever moved last', async () => {
  const told: unknown[] = [];
  const player = {
    getActionAsync: async () => 'go',
    onTurnEnded: (...end: unknown[]) => void told.push(end),
  };
  await new GameSessionManager({ game: trade, players: [player, player] }).run();
  expect(told[0]).toEqual([0, false]);
});

test('undo stops at a change of seat, and checks who asks', () => {
  const traded = new GameSessionManager({ game: trade, players: [] });
  traded.play('offer', 0);
  expect([traded.undo().ok, traded.undo(0).ok, traded.undo(1).ok]).toEqual([false, false, false]);
  const session = idle();
  session.play(climb(1), 0);
  expect(session.undo(1)).toMatchObject({ code: 'not-asked' });
  expect(session.undo(0).ok).toBe(true);
  expect(session.redo(1).ok).toBe(false);
});

test('a player without getRewardAsync is named when a reward comes', async () => {
  const players = [{ getActionAsync: async () => climb(1) }];
  await expect(new GameSessionManager({ game: ladder, setup: {}, players }).run()).rejects.toThrow(
    'Seat 0 is asked for a reward, but its player has no getRewardAsync.',
  );
});

test.each([
  ['throws in onTurnEnded', { onTurnEnded: fail }],
  ['rejects in onTurnEnded', { onTurnEnded: (async () => fail()) as () => void }],
  ['throws what has no words', { getActionAsync: () => Promise.reject(Object.create(null)) }],
])('a guarded bot that %s is reported, and the game ends', async (_name, fault) => {
  const faults: PlayerFault[] = [];
  const bot = guardPlayer(ladder, { ...steadyClimber, ...fault }, { onFault: (one) => faults.push(one) });
  await new GameSessionManager({ game: ladder, setup: { top: 1 }, players: [bot] }).run();
  await rest();
  expect(faults).toMatchObject([{ kind: 'threw', seat: 0 }]);
});

test('a limit longer than any timer never runs out', async () => {
  const slow = { getActionAsync: () => new Promise<never>((resolve) => setTimeout(resolve, 20, climb(2))) };
  const players = [guardPlayer(ladder, slow, { timeoutMs: Number.MAX_SAFE_INTEGER })];
  const session = new GameSessionManager({ game: ladder, setup: { top: 2 }, players });
  await session.run();
  expect(session.record.moves).toEqual([climb(2)]);
});

test('a guarded person still plays through the manager', async () => {
  const manager = new HumanPlayerActionCreationManager(ladderConstructors);
  const players = [guardPlayer(ladder, new HumanPlayer<Ladder>())];
  const session = new GameSessionManager({
    game: ladder,
    setup: { top: 2 },
    players,
    actionManager: manager,
  });
  const run = session.run();
  manager.modify('climb', 2);
  manager.confirm();
  await run;
  expect([session.record.moves, session.people]).toEqual([[climb(2)], [0]]);
});
