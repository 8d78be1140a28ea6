// The same recorded games of tic-tac-toe, played through each framework.
import { createRequire } from 'node:module';
import { createRandom, GameSessionManager } from '../dist/index.js';
import { peerGame, ticTacToe } from './tic-tac-toe-rules.mjs';

// The peer reads this as it loads, and is several times slower without it.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { Client } = require('boardgame.io/client');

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
export function sessionWorkload(games, game = ticTacToe, moveOf = (cell) => ({ cell })) {
  return async () => {
    let moves = 0;
    for (const cells of games) {
      const player = { getActionAsync: async ({ request }) => moveOf(cells[request.turn]) };
      const session = new GameSessionManager({ game, players: [player, player] });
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
