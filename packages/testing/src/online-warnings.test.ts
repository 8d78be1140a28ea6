import { defineGame, OK, refuse, type Game } from '@turnsmith/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { checkGame } from './index.js';

interface State {
  readonly moves: number;
  readonly hands: readonly number[];
}

/** Six moves, of which `perTurn` make a turn. Each gives `result` beside its state. */
const gameOf = (perTurn: number, result: object = {}) =>
  defineGame({
    setup: (): State => ({ moves: 0, hands: [4, 7] }),
    request({ moves }) {
      const turn = Math.floor(moves / perTurn);
      return moves < 6 ? { kind: 'action', seat: turn % 2, turn } : null;
    },
    view: ({ moves }, seat): object => ({ moves, seat }),
    verify: (_view, move) => (move === 'draw' ? OK : refuse('bad-move', 'Draw.')),
    apply: (state, _move: 'draw') => ({ state: { ...state, moves: state.moves + 1 }, ...result }),
  });

const events = [{ type: 'drew' }];
const sampleMove = () => 'draw' as const;

function warningsOf(game: Game) {
  const warnings: string[] = [];
  checkGame(game, { sampleMove, onWarning: (warning) => warnings.push(warning) });
  return warnings;
}

test('what a server would withhold is printed once, with its remedy, and fails nothing', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  expect(checkGame(gameOf(2, { events }), { sampleMove })).toEqual({ games: 20, moves: 120 });
  expect(warn.mock.calls).toEqual([
    [expect.stringMatching(/\{"type":"drew"\}.*`filterEvent: \(event\) => event`.*perfectInformation/)],
    [expect.stringMatching(/"draw" cannot be undone.*`revealed: false`.*perfectInformation/)],
  ]);
});

test.each<[string, Game]>([
  ['has no events, and ends its turn with every move', gameOf(1, { events: [] })],
  ['filters its events', { ...gameOf(1, { events }), filterEvent: (event) => event }],
  ['declares its moves safe', gameOf(2, { revealed: false })],
  ['says that its moves reveal something', gameOf(2, { revealed: true })],
  ['declares its moves final', gameOf(2, { final: true })],
  ['has perfect information', { ...gameOf(2, { events }), perfectInformation: true }],
  [
    'hands one turn from seat to seat',
    {
      ...gameOf(1),
      request: ({ moves }: State) => (moves < 6 ? { kind: 'action', seat: moves % 2, turn: 0 } : null),
    },
  ],
])('a game that %s loses nothing, and gets no warning', (_, game) => {
  expect(warningsOf(game)).toEqual([]);
});

test('a sealed pick that could not be taken back is warned of', () => {
  const picks = defineGame({
    setup: () => [false, false],
    requests: (done) => done.flatMap((has, seat) => (has ? [] : [{ kind: 'action', seat, turn: 0 }])),
    view: (done) => done,
    verify: gameOf(1).verify as () => typeof OK,
    apply: (done, _move: 'draw', seat) => ({ state: done.with(seat, true) }),
  });
  expect(warningsOf(picks)).toEqual([expect.stringContaining('`revealed`')]);
});

test('a game with private hands is told that it has no perfect information', () => {
  const view = ({ hands }: State, seat: number) => ({ hand: hands[seat] });
  expect(warningsOf({ ...gameOf(1), view, perfectInformation: true })).toEqual([
    expect.stringMatching(/says `perfectInformation`.*state\.hands\[0\]/),
  ]);
});
