import { createRandom, defineGame, GameSessionManager, OK, refuse } from '@turnsmith/core';
import type { ActionPlayer, Game, Random } from '@turnsmith/core';
import type { Search } from '../bot/search.js';

const among = (moves: readonly unknown[], move: unknown) =>
  moves.includes(move) ? OK : refuse('bad-move', 'That is no move.');
const best = (scores: number[]) => [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores));

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) =>
  Array.from(line, Number),
);
export type Grid = { cells: (number | null)[]; turn: number };
const hasLine = ({ cells }: Grid, seat: number) =>
  LINES.some((line) => line.every((at) => cells[at] === seat));
export const emptyCells = ({ cells }: Grid) => [...cells.keys()].filter((at) => cells[at] === null);

export const ticTacToe = defineGame({
  setup: (): Grid => ({ cells: Array(9).fill(null), turn: 0 }),
  request: (grid) =>
    grid.turn === 9 || hasLine(grid, 1 - (grid.turn % 2))
      ? null
      : { kind: 'action', seat: grid.turn % 2, turn: grid.turn },
  view: (grid) => grid,
  verify: (grid, move) => among(emptyCells(grid), move),
  apply: ({ cells, turn }, at: number) => ({ state: { cells: cells.with(at, turn % 2), turn: turn + 1 } }),
  outcome: (grid) => ({ scores: [0, 0], winners: [0, 1].filter((seat) => hasLine(grid, seat)) }),
});
export const ticTacToeSearch: Search<typeof ticTacToe> = { moves: emptyCells, guess: (grid) => grid };

/**
 * Seat 0 hides behind one of three doors, or settles for a draw, and seat 1 opens a door. Hiding wins two times in
 * three, unless the seeker sees it.
 */
export function hideAndSeek(kind: 'at once' | 'face down' | 'face up') {
  type State = { picks: (string | null)[] };
  const choices = (seat: number) => (seat === 0 ? ['a', 'b', 'c', 'settle'] : ['a', 'b', 'c']);
  const game = defineGame({
    setup: (): State => ({ picks: [null, null] }),
    requests: ({ picks }) =>
      picks
        .flatMap((pick, seat) => (pick ? [] : [{ kind: 'action', seat, turn: 0 } as const]))
        .slice(0, kind === 'at once' ? 2 : 1),
    view: ({ picks }, seat) => ({ seat, seen: kind === 'face up' ? picks[0] : null }),
    verify: ({ seat }, move) => among(choices(seat), move),
    apply: ({ picks }, pick: string, seat) => ({ state: { picks: picks.with(seat, pick) } }),
    outcome: ({ picks: [hid, sought] }) => ({
      scores: [0, 0],
      winners: !sought || hid === 'settle' ? [] : [hid === sought ? 1 : 0],
    }),
  });
  const search: Search<typeof game> = { moves: ({ seat }) => choices(seat), guess: () => game.setup(null) };
  return { game, search };
}

/**
 * Each seat has two turns of two actions: it takes 3 points, rolls a die, wastes the action, or opens a chest, whose
 * reward is 1 or 5. The last seat starts with `bonus`.
 */
type Purse = { scores: number[]; step: number; isOpen: boolean; seed: number };
export type PurseMove = 'take' | 'roll' | 'waste' | 'chest' | 1 | 5;
const ACTIONS: PurseMove[] = ['take', 'roll', 'waste', 'chest'];
const isSpent = ({ scores, step }: Purse) => step === 4 * scores.length;

export const purse = defineGame({
  id: 'purse',
  setup: ({ players, seed, bonus = 0 }: { players: number; seed: number; bonus?: number }): Purse => ({
    scores: Array<number>(players).fill(0).with(-1, bonus),
    step: 0,
    isOpen: false,
    seed,
  }),
  request(state) {
    const turn = state.step >> 1;
    const asked = { seat: turn % state.scores.length, turn };
    if (state.isOpen) return { kind: 'reward', options: [1, 5], ...asked };
    return isSpent(state) ? null : { kind: 'action', ...asked };
  },
  view: ({ scores, step, isOpen }) => ({ scores, step, isOpen }),
  verify: ({ isOpen }, move) => among(isOpen ? [1, 5] : ACTIONS, move),
  apply(state, move: PurseMove, seat) {
    if (move === 'chest') return { state: { ...state, isOpen: true } };
    const random = createRandom(state.seed);
    const gain = typeof move === 'number' ? move : { take: 3, roll: random.int(6) + 1, waste: -9 }[move];
    const scores = state.scores.with(seat, state.scores[seat]! + gain);
    return { state: { scores, step: state.step + 1, isOpen: false, seed: random.seed } };
  },
  outcome: (state) => ({ scores: state.scores, winners: isSpent(state) ? best(state.scores) : [] }),
});
export const purseSearch: Search<typeof purse> = {
  moves: () => ACTIONS,
  guess: (view, random: Random) => ({ ...view, seed: random.int(2 ** 32) }),
};

export function play<G extends Game>(game: G, setup: unknown, players: ActionPlayer<G>[]) {
  return new GameSessionManager<Game>({ game, setup, players }).run();
}

export function promptAt<G extends Game>(game: G, state: unknown) {
  const request = game.request(state)!;
  return { request, view: game.view(state, request.seat) } as never;
}

type Harvest = { scores: number[]; turn: number; seed: number };
export type HarvestMove = 'keep' | 'give' | 'waste';

/**
 * Four seats have three turns each. A seat keeps a roll of a die, gives a roll and 2 more to the seat opposite, or
 * wastes its turn. Opposite seats win together, by their sum, whether or not the outcome names its `teams`.
 */
export function harvest({ teams, bonus = 0 }: { teams?: number[][]; bonus?: number }) {
  const game = defineGame({
    setup: ({ seed }: { seed: number }): Harvest => ({ scores: [0, bonus, 0, 0], turn: 0, seed }),
    request: ({ turn }) => (turn < 12 ? { kind: 'action', seat: turn % 4, turn } : null),
    view: ({ scores, turn }) => ({ scores, turn }),
    verify: (_view, move) => among(['keep', 'give', 'waste'], move),
    apply({ scores, turn, seed }, move: HarvestMove, seat) {
      const random = createRandom(seed);
      const roll = random.int(6) + 1;
      const gainer = move === 'give' ? (seat + 2) % 4 : seat;
      const gain = { keep: roll, give: roll + 2, waste: 0 }[move];
      return {
        state: { scores: scores.with(gainer, scores[gainer]! + gain), turn: turn + 1, seed: random.seed },
      };
    },
    outcome({ scores, turn }) {
      const sums = scores.map((score, seat) => score + scores[(seat + 2) % 4]!);
      return { scores, winners: turn < 12 ? [] : best(sums), teams };
    },
  });
  const search: Search<typeof game> = {
    moves: () => ['keep', 'give', 'waste'],
    guess: (view, random) => ({ ...view, seed: random.int(2 ** 32) }),
  };
  return { game, search, setup: (seed: number) => ({ seed }) };
}

export const PARTNERS = [
  [0, 2],
  [1, 3],
];
