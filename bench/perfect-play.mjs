import { createRandom } from '../dist/index.js';
import { hasLine, ticTacToe as rules } from './tic-tac-toe-rules.mjs';

export const ticTacToe = {
  ...rules,
  outcome: ({ cells, turn }) => ({ scores: [0, 0], winners: hasLine(cells) ? [(turn - 1) % 2] : [] }),
};

const moves = ({ cells }) =>
  [...cells.keys()].filter((cell) => cells[cell] === null).map((cell) => ({ cell }));
const guess = ({ cells }) => ({ cells, turn: cells.filter((mark) => mark !== null).length });
export const ticTacToeSearch = { moves, guess };

/** Minimax, which picks at random among its best moves. */
export function perfectPlayer() {
  const solved = new Map();
  function worthOf(state, move) {
    const next = ticTacToe.apply(state, move).state;
    if (!ticTacToe.request(next)) return hasLine(next.cells) ? 1 : 0;
    const key = next.cells.join();
    if (!solved.has(key)) solved.set(key, -Math.max(...moves(next).map((reply) => worthOf(next, reply))));
    return solved.get(key);
  }
  return (seed) => {
    const random = createRandom(seed);
    return {
      getActionAsync: async ({ view }) =>
        random.shuffle(moves(view)).sort((a, b) => worthOf(guess(view), b) - worthOf(guess(view), a))[0],
    };
  };
}
