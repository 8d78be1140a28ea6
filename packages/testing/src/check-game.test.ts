import { defineGame, OK, refuse, type Game } from '@turnsmith/core';
import { ladder, type LadderView } from '@turnsmith/core/test-support/ladder';
import { expect, test } from 'vitest';
import { checkGame, GameCheckError, stateAt } from './index.js';

type State = { total: number; extra?: unknown };
type Move = { add: number[] };

const sound = defineGame({
  setup: (): State => ({ total: 0 }),
  request: ({ total }) => (total < 10 ? { kind: 'action', seat: 0, turn: total } : null),
  view: (state) => state,
  verify: (_view, move) =>
    ['[1]', '[2]'].includes(JSON.stringify((move as Move | null)?.add)) ? OK : refuse('bad', 'Add 1 or 2.'),
  apply: ({ total }, { add }: Move) => ({ state: { total: total + add[0]! } }),
  sampleMove: (_view, random) => ({ add: [random.int(2) + 1] }),
});

const lateIn = (change: (state: State) => State): Partial<typeof sound> => ({
  apply: (state, move) => (state.total > 4 ? { state: change(state) } : sound.apply(state, move)),
});

function failureOf(game: Game, options = {}) {
  try {
    return checkGame(game, { maxMoves: 100, ...options }) as never;
  } catch (error) {
    return error as GameCheckError;
  }
}

let calls = 0;

test('passes sound games, and says how much it played', () => {
  expect(
    checkGame(sound, { games: 3, sampleMove: (_view, random) => ({ add: [random.pick([2, 9])] }) }),
  ).toEqual({ games: 3, moves: 15 });
  expect(
    checkGame({
      ...ladder,
      verify: (view: LadderView, move: unknown) =>
        move ? ladder.verify(view, move) : refuse('none', 'No move.'),
    }).games,
  ).toBe(20);
});

test.each<[string, string, Partial<typeof sound>]>([
  [
    'mutated-state',
    'apply changed what it was given',
    lateIn((state) => Object.assign(state, { total: 10 })),
  ],
  ['mutated-state', 'view changed', { view: (state) => Object.assign(state, { extra: 1 }) }],
  [
    'mutated-state',
    'verify changed',
    { verify: (view, move) => sound.verify(Object.assign(view, { extra: 1 }), move) },
  ],
  ['not-deterministic', 'apply gave two different results', lateIn(() => ({ total: 10, extra: calls++ }))],
  ['not-deterministic', 'setup gave two', { setup: () => ({ total: 0, extra: calls++ }) }],
  [
    'not-deterministic',
    'a record would hold',
    { setup: (options) => ({ total: options ? 0 : 1 }), resolveSetup: () => null },
  ],
  ['not-json', 'apply(…).state.extra[0] is a Set', lateIn(() => ({ total: 10, extra: [new Set()] }))],
  ['not-json', 'state.total is NaN', lateIn(() => ({ total: Number.NaN }))],
  ['not-json', 'extra is a bigint', lateIn(() => ({ total: 10, extra: 1n }))],
  [
    'not-json',
    'contains itself',
    lateIn(() => ((loop: State) => Object.assign(loop, { extra: loop }))({ total: 10 })),
  ],
  [
    'verify-threw',
    'verify(view, undefined) threw',
    { verify: (_view, move: Move) => (move.add ? OK : refuse('a', 'b')) },
  ],
  [
    'verify-threw',
    '"add":',
    {
      verify: (view, move: Move) =>
        move && Object.hasOwn(move, 'add') && move.add.length > 1
          ? refuse('a', 'b')
          : sound.verify(view, move),
    },
  ],
  ['unexplained-refusal', 'not with a code and a message', { verify: () => ({ ok: false }) as never }],
  [
    'threw',
    'apply threw: oops',
    lateIn(() => {
      throw new Error('oops');
    }),
  ],
  ['wrong-shape', 'needs a turn', { request: () => ({ kind: 'action', seat: 0 }) as never }],
  ['wrong-shape', 'apply must return', { apply: (state) => state as never }],
  ['wrong-shape', 'a winner that has no score', { outcome: () => ({ scores: [1], winners: [7] }) }],
  [
    'threw',
    'filterEvent threw',
    { apply: (state) => ({ state, events: [null as never] }), filterEvent: ({ kind }) => kind },
  ],
  ['mutated-state', 'sampleMove changed', { sampleMove: (view) => ({ add: [(view.total = 1)] }) }],
  ['not-deterministic', 'in two ways', { verify: () => refuse('no', `No. ${calls++}`) }],
  ['not-deterministic', '', { setup: () => ({ total: 10, extra: Date.now() }) }],
  ['threw', 'which verify accepts', { verify: () => OK }],
  [
    'stalled',
    'found no legal move. Its last try was {"add":[0]}',
    { sampleMove: (_view, random) => ({ add: [random.int(2)] }) },
  ],
  ['stalled', 'not ended after 100 moves', lateIn((state) => state)],
  [
    'stalled',
    'found no legal move',
    { verify: (view, move) => (view.total > 4 ? refuse('no', 'Never.') : sound.verify(view, move)) },
  ],
  ['stalled', 'has no options', { request: () => ({ kind: 'reward', seat: 0, turn: 0, options: [] }) }],
])('finds %s: %s', (problem, detail, flaw) => {
  const failure = failureOf({ ...sound, ...flaw });
  expect(failure).toBeInstanceOf(GameCheckError);
  expect(failure).toMatchObject({ problem, message: expect.stringContaining(detail) });
});

test('the seed and the moves of a report lead back to the fault', () => {
  const game = {
    ...sound,
    ...lateIn((state) => (state.total === 6 ? { total: Number.NaN } : { total: 10 })),
  };
  const { seed, moves, message } = failureOf(game);
  expect(message).toContain(`Seed: ${seed}`);
  expect(message).toContain(JSON.stringify(moves));
  expect(failureOf(game, { seed, games: 1 }).moves).toEqual(moves);
  expect(stateAt(game, { moves: moves as Move[] }).total).toBe(6);
});

test('refuses to pass a game that it could not play', () => {
  expect(() => checkGame({ ...sound, sampleMove: undefined })).toThrow('sampleMove');
  expect(() => checkGame(sound, { games: 0 })).toThrow('0 games');
});

test('finds a turnAhead that changes its view, or gives a bare one', () => {
  const verify = (view: LadderView, move: unknown) =>
    move ? ladder.verify(view, move) : refuse('none', 'No move.');
  const problemOf = (turnAhead: (view: LadderView) => unknown) =>
    failureOf({ ...ladder, verify, turnAhead } as Game, { games: 1 }).problem;
  expect(problemOf((view) => ({ view }))).toBeUndefined();
  expect(problemOf((view) => ({ view: Object.assign(view, { turn: view.turn + 1 }) }))).toBe('mutated-state');
  expect(problemOf((view) => view)).toBe('wrong-shape');
});
