import { describe, expect, test, vi } from 'vitest';
import {
  GameActionProcessor,
  GameSessionManager,
  HumanPlayer,
  Replay,
  type Player,
  type Prompt,
} from '../index.js';
import { climb, ladder, ROPE, steadyClimber, type Ladder, type LadderMove } from '../test-support/ladder.js';
import { nextPrompt } from '../test-support/next-prompt.js';

function humanGame(top = 20) {
  const human = new HumanPlayer<Ladder>();
  const session = new GameSessionManager({ game: ladder, setup: { top }, players: [human, human] });
  const run = session.run();
  const play = async (...moves: LadderMove[]) => {
    for (const move of moves) {
      expect(move.type === 'gift' ? human.setReward(move) : human.setAction(move)).toEqual({ ok: true });
      await nextPrompt(human);
    }
  };
  return { human, session, run, play };
}

const botGame = (first: Player<Ladder>) =>
  new GameSessionManager({ game: ladder, setup: { top: 4 }, players: [first, steadyClimber] });

describe('the loop', () => {
  test('works out one view for each move, for both the player and the rules', async () => {
    const view = vi.fn<Ladder['view']>(ladder.view);
    const players = [steadyClimber, steadyClimber];
    const session = new GameSessionManager({ game: { ...ladder, view }, setup: { top: 4 }, players });
    await session.run();
    expect(view).toHaveBeenCalledTimes(session.record.moves.length);
  });

  test('plays to the end, with rewards as moves of the record', async () => {
    const session = botGame(steadyClimber);
    expect(await session.run()).toEqual({ scores: [4, 3], winners: [0] });
    const turn = [climb(1), climb(1), climb(1), ROPE];
    expect(session.record).toEqual({
      format: 'turnsmith-record',
      version: 1,
      game: 'ladder',
      setup: { top: 4 },
      moves: [...turn, ...turn, climb(1)],
      result: { scores: [4, 3], winners: [0] },
      checks: Array(10).fill(expect.any(String)),
    });
  });

  test('runs a game of five functions and no options', async () => {
    const { setup, request, view, verify, apply } = ladder;
    const game = { setup: () => setup({ top: 2 }), request, view, verify, apply };
    const session = new GameSessionManager({ game, players: [steadyClimber] });
    expect(await session.run()).toEqual({ scores: [], winners: [] });
  });

  test('shows a player its view alone', () => {
    expect(JSON.stringify(humanGame().human.prompt)).not.toContain('cards');
  });

  test('asks again after an illegal move, which changes nothing', async () => {
    const answers = [climb(9), null as never];
    const session = botGame({
      ...steadyClimber,
      getActionAsync: async () => (answers.length ? answers.shift()! : climb(1)),
    });
    const refused: string[] = [];
    session.refusals$.subscribe(({ code }) => refused.push(code));
    await session.run();
    expect(refused).toEqual(['too-far', 'malformed-move']);
    expect(session.record.moves).toHaveLength(9);
  });

  test('gives up on a player that never sends a legal move', async () => {
    const session = botGame({ ...steadyClimber, getActionAsync: async () => climb(9) });
    await expect(session.run()).rejects.toThrow(
      'Seat 0 sent 10 illegal moves in a row: Climb one or two rungs.',
    );
  });

  test('keeps the position when a player throws, and can run on', async () => {
    let calls = 0;
    const session = botGame({
      ...steadyClimber,
      getActionAsync: (prompt) => {
        if (++calls === 2) throw new Error('oops');
        return steadyClimber.getActionAsync(prompt);
      },
    });
    await expect(session.run()).rejects.toThrow('oops');
    expect(session.state.moveCount).toBe(1);
    expect((await session.run()).winners).toEqual([0]);
  });

  test('names the seat that has no player', async () => {
    const session = new GameSessionManager({ game: ladder, setup: {}, players: [steadyClimber] });
    await expect(session.run()).rejects.toThrow('seat 1');
  });

  test('keeps its own copy of each move', async () => {
    const { session, play } = humanGame();
    const move = { type: 'climb' as const, rungs: 1 };
    await play(move);
    move.rungs = 2;
    expect(session.record.moves).toEqual([climb(1)]);
  });

  test('aborts while a player hangs, and ignores its late answer', async () => {
    let asked!: Prompt<Ladder>;
    let answer!: (move: LadderMove) => void;
    const session = botGame({
      ...steadyClimber,
      getActionAsync: (prompt) => new Promise((resolve) => ([asked, answer] = [prompt, resolve])),
    });
    const run = session.run();
    session.abort();
    answer(climb(1));
    await expect(run).rejects.toMatchObject({ name: 'AbortError' });
    expect(asked.signal.aborted).toBe(true);
    expect(session.state.moveCount).toBe(0);
  });

  test('waits for the pause before the next request', async () => {
    const human = new HumanPlayer<Ladder>();
    let paused!: (resume: (value: unknown) => void) => void;
    const pausing = new Promise<(value: unknown) => void>((resolve) => (paused = resolve));
    void new GameSessionManager({
      game: ladder,
      setup: {},
      players: [human],
      pause: () => new Promise(paused),
    }).run();
    human.setAction(climb(1));
    const resume = await pausing;
    expect(human.prompt).toBeNull();
    resume(null);
    expect((await nextPrompt(human)).view.heights).toEqual([1, 0]);
  });

  test('publishes views, and to each seat only the events that it may know', async () => {
    const { session, play } = humanGame();
    const seen = { all: [] as string[], rival: [] as string[], heights: [] as number[] };
    session.events$.subscribe(({ type }) => seen.all.push(type));
    session.eventsFor(1).subscribe(({ type }) => seen.rival.push(type));
    session.viewsFor(1).subscribe(({ heights }) => seen.heights.push(heights[0]!));
    await play(climb(2), { type: 'peek' });
    expect(seen).toEqual({ all: ['climbed', 'peeked'], rival: ['climbed'], heights: [0, 2, 2] });
    expect(session.logFor(1, 1)).toEqual([{ index: 1, seat: 0, turn: 0, events: [] }]);
  });

  test('resumes in the middle of a reward, with undo still possible', async () => {
    const { session, play } = humanGame();
    await play(climb(1), climb(2));
    const human = new HumanPlayer<Ladder>();
    const resumed = new GameSessionManager({ game: ladder, record: session.record, players: [human] });
    void resumed.run();
    expect(human.prompt?.request.kind).toBe('reward');
    expect(resumed.undo().ok).toBe(true);
    expect(resumed.view(0).heights).toEqual([1, 0]);
  });
});

describe('GameActionProcessor', () => {
  const loop: Record<string, unknown> = { ...climb(1) };
  loop.self = loop;

  test.each([undefined, Number.NaN, () => 1, { ...climb(1), at: new Date(0) }, loop])(
    'refuses a move that a record could not hold (%#)',
    (move) => {
      expect(new GameActionProcessor(ladder, ladder.setup({})).process(move)).toMatchObject({
        code: 'malformed-move',
      });
    },
  );
});

describe('HumanPlayer', () => {
  test('emits each request once, also to a late subscriber', async () => {
    const { human, play } = humanGame();
    const seen: string[] = [];
    human.actionRequested$.subscribe(({ request }) => seen.push(request.kind));
    human.rewardChoiceRequested$.subscribe(({ request }) => seen.push(request.kind));
    await play(climb(1), climb(2), ROPE);
    expect(seen).toEqual(['action', 'action', 'reward', 'action']);
  });

  test('keeps the request open after a refused answer, and takes only one answer', () => {
    const { human } = humanGame();
    expect(human.setAction(climb(9))).toMatchObject({ code: 'too-far' });
    expect(human.setReward(ROPE)).toMatchObject({ code: 'not-requested' });
    expect(human.setAction(climb(1)).ok).toBe(true);
    expect(human.setAction(climb(1))).toMatchObject({ code: 'not-requested' });
  });
});

describe('undo and redo', () => {
  test('go back and forth within the turn, with no events', async () => {
    const { session, human, play } = humanGame();
    await play(climb(1), climb(1));
    const events: unknown[] = [];
    session.events$.subscribe((event) => events.push(event));
    const { signal } = human.prompt!;
    session.undo();
    session.undo();
    expect(signal.aborted).toBe(true);
    expect(session.state.undo).toMatchObject({ code: 'nothing-to-undo' });
    session.redo();
    expect(human.prompt?.view.heights).toEqual([1, 0]);
    expect(session.record.moves).toEqual([climb(1)]);
    expect(events).toEqual([]);
  });

  test('take an action and its reward together', async () => {
    const { session, play } = humanGame();
    await play(climb(1), climb(2), ROPE);
    session.undo();
    expect(session.record.moves).toEqual([climb(1)]);
    session.redo();
    expect(session.record.moves).toEqual([climb(1), climb(2), ROPE]);
  });

  test('stop at a move that revealed something', async () => {
    const { session, play } = humanGame();
    await play({ type: 'peek' }, climb(1));
    expect(session.undo().ok).toBe(true);
    expect(session.undo()).toMatchObject({ code: 'revealed' });
  });

  test('stop at the end of a turn', async () => {
    const { session, play } = humanGame();
    await play(climb(2), climb(2), climb(2));
    expect(session.undo()).toMatchObject({ code: 'nothing-to-undo' });
  });

  test('a new move ends the redo', async () => {
    const { session, play } = humanGame();
    await play(climb(1));
    session.undo();
    await play(climb(2));
    expect(session.redo()).toMatchObject({ code: 'nothing-to-redo' });
  });

  test('an undo from inside a subscriber leaves one request and no stale view', async () => {
    const { session, human, play } = humanGame();
    const heights: number[] = [];
    session.state$.subscribe(({ moveCount }) => moveCount === 1 && session.undo());
    session.viewsFor(0).subscribe((view) => heights.push(view.heights[0]!));
    await play(climb(1));
    expect(heights).toEqual([0, 0]);
    expect(human.prompt?.view.actionsLeft).toBe(3);
  });
});

describe('the record’s setup', () => {
  const dealt = { ...ladder, resolveSetup: ({ top = 20 }) => ({ top }) };

  test('is written out, also when the record that was opened held less', () => {
    const { record } = new GameSessionManager({ game: ladder, setup: {}, players: [] });
    expect(new GameSessionManager({ game: dealt, record, players: [] }).record.setup).toEqual({ top: 20 });
    expect(new Replay(dealt, record).record.setup).toEqual({ top: 20 });
  });

  test('does not follow the caller’s object', () => {
    const setup = { top: 5 };
    const session = new GameSessionManager({ game: ladder, setup, players: [] });
    setup.top = 6;
    expect(session.record.setup).toEqual({ top: 5 });
  });
});

test('a run that starts during an undo asks once', async () => {
  const { session, human, play } = humanGame();
  await play(climb(1));
  session.abort();
  const failures: unknown[] = [];
  session.state$.subscribe(({ moveCount }) => {
    if (moveCount === 0) session.run().catch((error: unknown) => failures.push(error));
  });
  session.undo();
  await play(climb(2));
  expect([failures, human.prompt?.view.heights]).toEqual([[], [2, 0]]);
});

test('every player is told of the end of the game', async () => {
  const told: unknown[] = [];
  const player = { ...steadyClimber, onTurnEnded: (...end: unknown[]) => void told.push(end) };
  await new GameSessionManager({ game: ladder, setup: { top: 1 }, players: [player, player] }).run();
  expect(told).toEqual([
    [0, true],
    [1, true],
  ]);
});

test('a copy of a prompt keeps its signal', () => {
  const { session, human } = humanGame();
  const { signal } = { ...human.prompt! };
  session.abort();
  expect(signal.aborted).toBe(true);
});
