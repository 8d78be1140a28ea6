// Four-in-a-row for each framework, on the same board and the same three rule functions.
import { createRequire } from 'node:module';
import { OK, refuse } from '../dist/index.js';

process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { MCTSBot } = require('boardgame.io/ai');
const { InitializeGame } = require('boardgame.io/internal');

export const [WIDTH, HEIGHT] = [7, 6];
export const COLUMNS = [...Array(WIDTH).keys()];
const EMPTY = -1;
const emptyBoard = () => ({ cells: Array(WIDTH * HEIGHT).fill(EMPTY), turn: 0, winner: EMPTY });

const openColumns = ({ cells }) => COLUMNS.filter((column) => cells[(HEIGHT - 1) * WIDTH + column] === EMPTY);
const isOver = ({ turn, winner }) => winner !== EMPTY || turn === WIDTH * HEIGHT;

function run(cells, column, row, across, up) {
  const seat = cells[row * WIDTH + column];
  let length = 0;
  for (
    let x = column + across, y = row + up;
    x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;
    x += across, y += up
  ) {
    if (cells[y * WIDTH + x] !== seat) break;
    length++;
  }
  return length;
}

export function makesFour(cells, column, row) {
  const isFour = (across, up) =>
    run(cells, column, row, across, up) + run(cells, column, row, -across, -up) >= 3;
  return isFour(1, 0) || isFour(0, 1) || isFour(1, 1) || isFour(1, -1);
}

/** Changes `board`, as the peer's moves do. */
function drop(board, column) {
  const { cells } = board;
  const seat = board.turn++ % 2;
  let row = 0;
  while (cells[row * WIDTH + column] !== EMPTY) row++;
  cells[row * WIDTH + column] = seat;
  if (makesFour(cells, column, row)) board.winner = seat;
}

export const fourInARow = {
  setup: emptyBoard,
  request: (board) => (isOver(board) ? null : { kind: 'action', seat: board.turn % 2, turn: board.turn }),
  view: (board) => board,
  verify: (board, column) =>
    openColumns(board).includes(column) ? OK : refuse('full', 'Pick an open column.'),
  apply({ cells, turn, winner }, column) {
    const state = { cells: cells.slice(), turn, winner };
    drop(state, column);
    return { state };
  },
  outcome: ({ winner }) => ({ scores: [0, 0], winners: winner === EMPTY ? [] : [winner] }),
};
export const fourInARowSearch = { moves: openColumns, guess: (board) => board };

const peerGame = (board) => ({
  setup: () => board,
  turn: { minMoves: 1, maxMoves: 1, order: { first: () => board.turn % 2, next: ({ G }) => G.turn % 2 } },
  moves: { drop: ({ G }, column) => drop(G, column) },
  endIf: ({ G }) =>
    isOver(G) ? (G.winner === EMPTY ? { draw: true } : { winner: String(G.winner) }) : undefined,
  disableUndo: true,
});

/** boardgame.io's `MCTSBot` as a player, with undo off, which is its fastest way. */
export const peerBot = (iterations) => (seed) => ({
  async getActionAsync({ view, request }) {
    const game = peerGame(structuredClone(view));
    const enumerate = (board) => openColumns(board).map((column) => ({ move: 'drop', args: [column] }));
    const bot = new MCTSBot({ game, enumerate, iterations, playoutDepth: 50, seed: `${seed} ${view.turn}` });
    const { action } = await bot.play(InitializeGame({ game, numPlayers: 2 }), String(request.seat));
    return action.payload.args[0];
  },
});
