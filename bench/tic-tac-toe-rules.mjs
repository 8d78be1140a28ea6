// One game of tic-tac-toe written for each framework, with the same rules.
import { OK, refuse } from '../dist/index.js';

/** boardgame.io's constant, spelled out so that our server can load this file without loading the peer. */
const INVALID_MOVE = 'INVALID_MOVE';

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) =>
  Array.from(line, Number),
);
const emptyBoard = () => Array(9).fill(null);
export const hasLine = (cells) =>
  LINES.some(([a, b, c]) => cells[a] !== null && cells[a] === cells[b] && cells[a] === cells[c]);
const isOver = (cells) => hasLine(cells) || !cells.includes(null);

export const ticTacToe = {
  id: 'tic-tac-toe',
  perfectInformation: true,
  setup: () => ({ cells: emptyBoard(), turn: 0 }),
  request: ({ cells, turn }) => (isOver(cells) ? null : { kind: 'action', seat: turn % 2, turn }),
  view: ({ cells }, seat) => ({ cells, seat }),
  verify: ({ cells }, move) => (cells[move?.cell] === null ? OK : refuse('taken', 'Pick an empty cell.')),
  apply: ({ cells, turn }, { cell }) => ({
    state: { cells: cells.with(cell, turn % 2), turn: turn + 1 },
    events: [{ type: 'marked', cell }],
    revealed: false,
  }),
};

export const peerGame = {
  name: 'tic-tac-toe',
  setup: () => ({ cells: emptyBoard() }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, playerID }, cell) {
      if (G.cells[cell] !== null) return INVALID_MOVE;
      G.cells[cell] = playerID;
    },
  },
  endIf: ({ G }) => (isOver(G.cells) ? { over: true } : undefined),
};
