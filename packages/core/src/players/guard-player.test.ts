import { afterEach, expect, test, vi } from 'vitest';
import {
  english,
  GameSessionManager,
  guardPlayer,
  HumanPlayer,
  type Player,
  type PlayerFault,
} from '../index.js';
import { climb, ladder, steadyClimber, type Ladder } from '../test-support/ladder.js';

afterEach(() => void vi.useRealTimers());

function guardedGame(getActionAsync: Player<Ladder>['getActionAsync']) {
  vi.useFakeTimers();
  const faults: PlayerFault[] = [];
  const bot = guardPlayer(
    ladder,
    { ...steadyClimber, getActionAsync },
    { timeoutMs: 500, onFault: (fault) => faults.push(fault) },
  );
  const session = new GameSessionManager({ game: ladder, setup: { top: 2 }, players: [bot] });
  return { faults, session, run: session.run() };
}

test.each<[PlayerFault['kind'], string, Player<Ladder>['getActionAsync']]>([
  ['threw', 'It failed: oops', () => Promise.reject(new Error('oops'))],
  [
    'threw',
    'It failed: An error without a message.',
    () => Promise.reject(Object.defineProperty(new Error(), 'message', { get: () => JSON.parse('') })),
  ],
  ['illegal', 'Its move was refused: Climb one or two rungs.', async () => climb(9)],
  [
    'illegal',
    'Its move was refused: The move cannot be verified: It is not JSON.',
    async () => ({ ...climb(1), id: 1n }),
  ],
  ['timeout', 'It gave no move within 0.5 s.', () => new Promise(() => {})],
])('a bot that %s is reported, and the game goes on: %s', async (kind, message, getActionAsync) => {
  const { faults, run } = guardedGame(getActionAsync);
  await vi.runAllTimersAsync();
  expect((await run).winners).toEqual([0]);
  expect(faults[0]).toMatchObject({ kind, message, seat: 0 });
  expect(english(faults[0]!.phrase!)).toBe(message);
});

test('a sound bot keeps its own moves and leaves no timer', async () => {
  const { faults, session, run } = guardedGame(async () => climb(2));
  await run;
  expect([session.record.moves, faults, vi.getTimerCount()]).toEqual([[climb(2)], [], 0]);
});

test.each([
  ['all the time they want', {}, 0],
  ['all the time they want', { timeoutMs: undefined }, 0],
  ['the limit that is given', { timeoutMs: 60_000 }, 1],
])('a guarded person has %s: %j', async (_, options, moves) => {
  vi.useFakeTimers();
  const players = [guardPlayer(ladder, new HumanPlayer<Ladder>(), options)];
  const session = new GameSessionManager({ game: ladder, setup: { top: 9 }, players });
  void session.run();
  await vi.advanceTimersByTimeAsync(100_000);
  expect(session.record.moves).toHaveLength(moves);
  session.abort();
});

test('an abort reaches the bot and is no fault', async () => {
  const signals: AbortSignal[] = [];
  const { faults, session } = guardedGame(({ signal }) => new Promise(() => signals.push(signal)));
  session.abort();
  await vi.runAllTimersAsync();
  expect([signals.map(({ aborted }) => aborted), faults]).toEqual([[true], []]);
});

test('a bot that changes its view does not change the game', async () => {
  const { session, run } = guardedGame(async ({ view }) => {
    view.heights[1] = 99;
    return climb(2);
  });
  await run;
  expect(session.view(0).heights).toEqual([2, 0]);
});
