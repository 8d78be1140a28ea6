import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom, defineGame, GameSessionManager, OK, readRecord, refuse } from '../index.js';
import { Replay, writeRecord, type Game, type GameRecord } from '../index.js';
import { bazaar, bid, grab } from '../test-support/bazaar.js';

type State = { turn: number; seed: number; hands: number[][]; last: object | null };
type Move = 'draw' | 'pass';
const sum = (cards: number[]): number => cards.reduce((total, card) => total + card, 0);

/** Six turns of drawing. Nothing is scored before the end, so only the state shows a changed draw. */
function cards({
  roll = (die: number, _turn: number): number => die,
  describeDraw = (card: number): object => ({ card }),
  first = (): number => 1,
} = {}) {
  return defineGame({
    setup: ({ seed }: { seed: number }): State => ({ turn: 0, seed, hands: [[first()], [1]], last: null }),
    request: ({ turn }) => (turn < 6 ? { kind: 'action', seat: turn % 2, turn } : null),
    view: ({ turn }) => ({ turn }),
    verify: (_view, move) => (move === 'draw' || move === 'pass' ? OK : refuse('unknown', 'Draw or pass.')),
    apply({ turn, seed, hands }, move: Move, seat) {
      if (move === 'pass') return { state: { turn: turn + 1, seed, hands, last: null } };
      const random = createRandom(seed);
      const card = roll(random.int(6) + 1, turn);
      const drawn = hands.with(seat, [...hands[seat]!, card]);
      return { state: { turn: turn + 1, seed: random.seed, hands: drawn, last: describeDraw(card) } };
    },
    outcome({ turn, hands }) {
      const scores = hands.map((hand) => (turn < 6 ? 0 : sum(hand)));
      return { scores, winners: turn < 6 ? [] : [scores.indexOf(Math.max(...scores))] };
    },
  });
}

const WHOLE_GAME: Move[] = ['draw', 'pass', 'draw', 'draw', 'pass', 'draw'];

function recordOf(game: Game, moves: readonly Move[] = WHOLE_GAME): GameRecord {
  const session = new GameSessionManager({ game, setup: { seed: 1 }, players: [] });
  moves.forEach((move, turn) => session.play(move, turn % 2));
  return readRecord(writeRecord(session.record));
}

const finished = recordOf(cards());
const unfinished = recordOf(cards(), WHOLE_GAME.slice(0, 4));
const { checks: _checks, result: _result, ...unchecked } = finished;
const resume = (game: Game, record: GameRecord) => new GameSessionManager({ game, record, players: [] });

/** Stands in for `Math.random`: it never gives the same number twice. */
function unseeded(): () => number {
  let calls = 0;
  return () => ++calls;
}

test('a record holds a check for each position, and the result once the game is over', () => {
  expect(finished.checks).toHaveLength(7);
  expect(finished.result).toEqual(new Replay(cards(), unchecked).standing);
  expect(unfinished.checks).toEqual(finished.checks!.slice(0, 5));
  expect(unfinished).not.toHaveProperty('result');
});

test('the checks of stored records keep their meaning', () => {
  expect(finished.checks!.slice(0, 2)).toMatchInlineSnapshot(`
    [
      "gz-E.Q-fY.FsQ5.KxS-",
      "bSvb.7JCK.uLqB.2lhU",
    ]
  `);
});

describe.each([
  ['A replay', (game: Game, record: GameRecord) => new Replay(game, record)],
  ['A resumed session', resume],
])('%s', (_name, open) => {
  const opening = (game: Game, record: GameRecord) => () => open(game, record);
  const drift = (start: string): Error =>
    expect.objectContaining({
      code: 'drifted',
      message: expect.stringMatching(new RegExp(`^${start}.*rulesVersion.*seed`)),
    });
  const higherFromMove3 = cards({ roll: (die, turn) => (turn >= 2 ? die + 1 : die) });

  test('names the first move that an edited rule changes, before any score shows it', () => {
    expect(opening(higherFromMove3, unfinished)).toThrow(drift('Move 3 no longer'));
    expect(opening(cards({ first: () => 2 }), unfinished)).toThrow(drift('The setup no longer'));
  });

  test('names the move at which edited scoring first shows', () => {
    const game = cards();
    const outcome = (state: State) => ({ ...game.outcome!(state), winners: state.turn < 6 ? [] : [0, 1] });
    expect(opening({ ...game, outcome }, finished)).toThrow(drift('Move 6 no longer'));
  });

  test('blames the rules for a recorded move that they now refuse', () => {
    const verify = (_view: unknown, move: unknown) => (move === 'draw' ? OK : refuse('no', 'No passing.'));
    expect(opening({ ...cards(), verify }, finished)).toThrow(drift('Move 2 was legal .* No passing'));
  });

  test('notices chance that does not come from the seed', () => {
    const inApply = cards({ roll: unseeded() });
    expect(opening(inApply, recordOf(inApply, ['pass', 'draw']))).toThrow(drift('Move 2 no longer'));
    const inSetup = cards({ first: unseeded() });
    expect(opening(inSetup, recordOf(inSetup, []))).toThrow(drift('The setup no longer'));
  });

  test('notices such chance where it picks the names of fields', () => {
    const next = unseeded();
    const game = cards({ describeDraw: () => ({ ['x'.repeat(next())]: true }) });
    expect(opening(game, recordOf(game, ['pass', 'draw']))).toThrow(drift('Move 2 no longer'));
  });

  test('notices an edited rule in a state that is keyed by squares', () => {
    const placing = (row: number) => cards({ describeDraw: (card) => ({ [`${row},${card}`]: 'pawn' }) });
    expect(opening(placing(2), recordOf(placing(1), ['draw']))).toThrow(drift('Move 1 no longer'));
  });

  test('compares the result where no position is known', () => {
    const record = { ...finished, checks: finished.checks!.map(() => '') };
    expect(open(cards(), record).standing).toEqual(finished.result);
    expect(opening(higherFromMove3, record)).toThrow(drift('After move 6 the game ends with scores'));
  });

  test('compares the known positions that follow unknown ones', () => {
    const checks = unfinished.checks!.map((check, position) => (position < 4 ? '' : check));
    expect(opening(higherFromMove3, { ...unfinished, checks })).toThrow(drift('Move 4 no longer'));
  });

  function storedAs<Stored>(
    game: ReturnType<typeof cards>,
    to: (state: State) => Stored,
    from: (stored: Stored) => State,
  ): Game {
    return {
      ...game,
      setup: (options: { seed: number }) => to(game.setup(options)),
      request: (stored: Stored) => game.request(from(stored)),
      view: (stored: Stored, seat) => game.view(from(stored), seat),
      apply: (stored: Stored, move: Move, seat) => ({
        state: to(game.apply(from(stored), move, seat).state),
      }),
      outcome: (stored: Stored) => game.outcome!(from(stored)),
    };
  }
  const nested = (game: ReturnType<typeof cards>) =>
    storedAs(
      game,
      (table) => ({ table }),
      ({ table }) => table,
    );

  test.each<[string, Game]>([
    [
      'reorders its keys',
      storedAs(
        cards(),
        ({ turn, ...rest }) => ({ ...rest, turn }),
        (state) => state,
      ),
    ],
    [
      'adds a field',
      storedAs(
        cards(),
        (state) => ({ ...state, round: state.turn >> 1 }),
        (state) => state,
      ),
    ],
    ['nests its fields', nested(cards())],
    ['renames a field that the first state lacks', cards({ describeDraw: (card) => ({ drawn: card }) })],
    ['gives a field another type', cards({ describeDraw: (card) => ({ card: String(card) }) })],
  ])('opens under a release that only %s', (_change, game) => {
    expect(open(game, finished).standing).toEqual(finished.result);
  });

  test('still compares the scores of a refactored game', () => {
    expect(opening(nested(higherFromMove3), finished)).toThrow(drift('Move 6 no longer'));
  });

  test('opens a record whose setup or moves were edited, as if it had no checks', () => {
    const edits = fc.record({
      seed: fc.constantFrom(1, 1, 2),
      kept: fc.nat(6),
      added: fc.array(fc.constantFrom<Move>('draw', 'pass'), { maxLength: 6 }),
    });
    fc.assert(
      fc.property(edits, ({ seed, kept, added }) => {
        const edit = { setup: { seed }, moves: [...WHOLE_GAME.slice(0, kept), ...added].slice(0, 6) };
        expect(open(cards(), { ...finished, ...edit }).record).toEqual(
          resume(cards(), { ...unchecked, ...edit }).record,
        );
      }),
      { seed: 4, numRuns: 300 },
    );
  });

  test('calls a move that was edited into an illegal one illegal', () => {
    expect(() => open(cards(), { ...finished, moves: ['draw', 'fly'] })).toThrow(
      expect.objectContaining({ code: 'illegal-move' }),
    );
  });

  test('does not hold a migrated record to its old checks', () => {
    const game = { ...higherFromMove3, rulesVersion: 2, migrate: (record: GameRecord) => record };
    expect(open(game, finished).standing).toEqual(recordOf(higherFromMove3).result);
  });

  test.each<object>([
    { result: 'Ann won' },
    { result: { scores: [99, 0], winners: [1] } },
    { checks: ['spelling', 'rules'] },
    { checks: 3, result: null },
    { checks: [] },
  ])('keeps an embedder’s own %j, however often it is opened', (fields) => {
    const again = (record: GameRecord) => readRecord(writeRecord(open(cards(), record).record));
    expect(again(again({ ...unchecked, ...fields }))).toMatchObject(fields);
  });
});

test('undo and redo among several seats leave checks that a replay agrees with', () => {
  const steps = fc.tuple(fc.nat(2), fc.constantFrom('undo', 'redo', bid(1), grab(1), grab(2), grab(3)));
  fc.assert(
    fc.property(fc.array(steps, { maxLength: 30, size: 'max' }), (script) => {
      const session = new GameSessionManager({ game: bazaar, setup: { players: 3 }, players: [] });
      expect(session.record.checks).toHaveLength(1);
      for (const [seat, step] of script) {
        if (typeof step === 'string') session[step](seat);
        else session.play(step, seat);
      }
      const { checks, ...bare } = session.record;
      expect(resume(bazaar, { ...bare, result: undefined }).record.checks).toEqual(checks);
    }),
    { seed: 5, numRuns: 200 },
  );
});

test('the check after a move is the same in a session that began in the middle of the game', () => {
  const game = cards();
  const middle: unknown = JSON.parse(JSON.stringify(game.apply(game.setup({ seed: 1 }), 'draw', 0).state));
  const session = new GameSessionManager<Game>({ game: { ...game, setup: () => middle }, players: [] });
  session.play('pass', 1);
  expect(session.check).toBe(finished.checks![2]);
});

test('a state that contains itself, or an outcome that throws before the end, stops no game', () => {
  const circle: { self?: object } = {};
  circle.self = circle;
  const game = cards({ describeDraw: () => circle });
  const outcome = (state: State) => {
    if (state.turn < 6) throw new Error('Not yet.');
    return game.outcome!(state);
  };
  const record = recordOf({ ...game, outcome });
  expect(new Replay({ ...game, outcome }, record).standing).toEqual(finished.result);
});

test('the checks are the same whenever the record is first read', () => {
  for (let firstRead = 0; firstRead <= WHOLE_GAME.length; firstRead++) {
    const session = new GameSessionManager({ game: cards(), setup: { seed: 1 }, players: [] });
    const play = (move: Move) => session.play(move, session.state.request!.seat);
    WHOLE_GAME.slice(0, firstRead).forEach(play);
    expect(session.record.checks).toEqual(finished.checks!.slice(0, firstRead + 1));
    WHOLE_GAME.slice(firstRead).forEach(play);
    expect(structuredClone(session.record)).toStrictEqual(finished);
  }
});
