// One game of tic-tac-toe written for each framework, with the same rules and the same recorded games.
import { createRequire } from 'node:module';
import { createRandom, GameSessionManager, OK, refuse } from '../dist/index.js';

// The peer reads this as it loads, and is several times slower without it.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { Client } = require('boardgame.io/client');
const { INVALID_MOVE } = require('boardgame.io/core');

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) =>
  Array.from(line, Number),
);
const emptyBoard = () => Array(9).fill(null);
const hasLine = (cells) =>
  LINES.some(([a, b, c]) => cells[a] !== null && cells[a] === cells[b] && cells[a] === cells[c]);
const isOver = (cells) => hasLine(cells) || !cells.includes(null);

export const ticTacToe = {
  id: 'tic-tac-toe',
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

const peerGame = {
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

export function recordGames(count) {
  const random = createRandom(1);
  return Array.from({ length: count }, () => {
    const order = random.shuffle([0, 1, 2, 3, 4, 5, 6, 7, 8]);
    let state = ticTacToe.setup();
    while (ticTacToe.request(state)) state = ticTacToe.apply(state, { cell: order[state.turn] }).state;
    return order.slice(0, state.turn);
  });
}

function expect(holds, what) {
  if (!holds) throw new Error(`The benchmark is not measuring what it says: ${what}.`);
}

/** One Client that is reset between games, which is the peer's fastest way. */
export function peerWorkload(games) {
  const client = Client({ game: peerGame, numPlayers: 2, debug: false });
  let last;
  client.start();
  client.subscribe((state) => (last = state));
  return () => {
    let moves = 0;
    for (const cells of games) {
      client.reset();
      for (const cell of cells) client.moves.mark(cell);
      expect(last.ctx.gameover, 'the peer did not finish its game');
      moves += cells.length;
    }
    return moves;
  };
}

/** A new session for each game, with a subscriber, asynchronous players and the record. */
export function sessionWorkload(games) {
  return async () => {
    let moves = 0;
    for (const cells of games) {
      const player = { getActionAsync: async ({ request }) => ({ cell: cells[request.turn] }) };
      const session = new GameSessionManager({ game: ticTacToe, players: [player, player] });
      let views = 0;
      session.viewsFor(0).subscribe(() => views++);
      await session.run();
      const recorded = session.record.moves.length;
      expect(recorded === cells.length && views === recorded + 1, 'a move was not recorded or not published');
      moves += recorded;
    }
    return moves;
  };
}
