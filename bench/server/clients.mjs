// The players, in a process of their own. Each seat has its own socket, and each framework's own client.
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '../../dist/client.js';
import { createInlayBot } from '../../dist/inlay-bots.js';
import { inlay } from '../../dist/inlay.js';
import { peerGame, ticTacToe } from '../tic-tac-toe-rules.mjs';
import { answerCalls } from './child.mjs';

const require = createRequire(import.meta.url);
const { Client } = require('boardgame.io/client');
const { SocketIO } = require('boardgame.io/multiplayer');
const { io } = createRequire(new URL('../../package.json', import.meta.url))('socket.io-client');

const DRAWN_GAME = [0, 4, 8, 1, 7, 6, 2, 5, 3];
const SEATS = [0, 1];
let tables = [];
let matches = 0;
let acknowledgements = [];
let stopBots;

function when(subscribe, holds) {
  return new Promise((resolve) => {
    let stop;
    const check = (value) => holds(value) && queueMicrotask(() => (stop(), resolve()));
    stop = subscribe(check);
  });
}
const whenOurs = (stream, holds) =>
  when((check) => {
    const subscription = stream.subscribe(check);
    return () => subscription.unsubscribe();
  }, holds);

/** `move(ply)` resolves once the other seat has been shown it. */
async function ourTable(urls) {
  const servers = SEATS.map((seat) => connect(urls[seat % urls.length]));
  const first = await servers[0].createTable({ game: ticTacToe.id, seats: [{ name: 'X' }, null] });
  const tickets = [first, await servers[1].claimSeat({ table: first.table, name: 'O' })];
  const answers = [];
  const sessions = [];
  for (const seat of SEATS) {
    const player = { getActionAsync: () => new Promise((answer) => (answers[seat] = answer)) };
    sessions.push(await servers[seat].open({ game: ticTacToe, ...tickets[seat], player }));
    void sessions[seat].run();
  }
  return {
    async move(ply) {
      const sent = performance.now();
      answers[ply % 2]({ cell: DRAWN_GAME[ply] });
      const [own, other] = [ply, ply + 1].map((seat) =>
        whenOurs(sessions[seat % 2].state$, ({ moveCount }) => moveCount > ply),
      );
      await own;
      acknowledgements.push(performance.now() - sent);
      await other;
    },
    close: () => servers.forEach((server) => server.close()),
  };
}

async function peerTable([server]) {
  const matchID = `match-${matches++}`;
  const clients = [];
  for (const seat of SEATS) {
    const multiplayer = SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true } });
    const client = Client({ game: peerGame, multiplayer, matchID, playerID: String(seat), debug: false });
    client.start();
    await when((check) => client.subscribe(check), Boolean);
    clients.push(client);
  }
  return {
    move(ply) {
      clients[ply % 2].moves.mark(DRAWN_GAME[ply]);
      return when(
        (check) => clients[1 - (ply % 2)].subscribe(check),
        (state) => state.G.cells[DRAWN_GAME[ply]] !== null,
      );
    },
    close: () => clients.forEach((client) => client.stop()),
  };
}

async function relayTable([server]) {
  const table = matches++;
  const sockets = SEATS.map((seat) =>
    io(server, { transports: ['websocket'], forceNew: true, auth: { table, seat } }),
  );
  const hear = (socket, name) => new Promise((resolve) => socket.once(name, resolve));
  await Promise.all(sockets.map((socket) => hear(socket, 'connect')));
  return {
    move: (ply) =>
      Promise.all([
        hear(sockets[1 - (ply % 2)], 'update'),
        sockets[ply % 2].emitWithAck('move', { cell: DRAWN_GAME[ply] }),
      ]),
    close: () => sockets.forEach((socket) => socket.close()),
  };
}

async function seat(kind, urls, count) {
  while (tables.length < count) {
    const some = Array.from({ length: Math.min(50, count - tables.length) }, () =>
      ({ peer: peerTable, relay: relayTable, ours: ourTable })[kind](urls),
    );
    tables.push(...(await Promise.all(some)));
  }
}

/** Plays the first `plies` moves at every table: as fast as they go, or `rate` a second in all. */
async function play(rate, plies = DRAWN_GAME.length) {
  acknowledgements = [];
  const start = performance.now();
  const playOut = async (table, index) => {
    for (let ply = 0; ply < plies; ply++) {
      if (rate) await sleep(start + ((ply * tables.length + index) * 1000) / rate - performance.now());
      await table.move(ply);
    }
  };
  await Promise.all(tables.map(playOut));
  const p95 = acknowledgements.toSorted((a, b) => a - b)[Math.floor(acknowledgements.length * 0.95)];
  return { moves: tables.length * plies, seconds: (performance.now() - start) / 1000, p95 };
}

function leave() {
  for (const table of tables) table.close();
  tables = [];
}

/** Whole games between `medium` bots on the clients' side. Gives the number of moves times the number of seats. */
async function playInlay(url, players) {
  const server = connect(url);
  const seats = Array.from({ length: players }, (_, index) => (index === 0 ? { name: 'Host' } : null));
  const tickets = [await server.createTable({ game: 'inlay', setup: { players }, seats })];
  while (tickets.length < players)
    tickets.push(await server.claimSeat({ table: tickets[0].table, name: 'Guest' }));
  const open = (ticket) =>
    server.open({ game: inlay, ...ticket, player: createInlayBot({ level: 'medium', seed: ticket.seat }) });
  const sessions = await Promise.all(tickets.map(open));
  await Promise.all(sessions.map((session) => session.run()));
  server.close();
  return sessions[0].state.moveCount * players;
}

/** Keeps `count` tables going at which a person, who answers at once, plays three `hard` bots. */
function startBots(url, count) {
  const server = connect(url);
  let moves = 0;
  const keepPlaying = async () => {
    for (;;) {
      const seats = [{ name: 'Host' }, ...Array(3).fill({ name: 'Bot', bot: 'hard' })];
      const session = await server.open({
        game: inlay,
        ...(await server.createTable({ game: 'inlay', setup: { players: 4 }, seats })),
        player: createInlayBot({ level: 'easy' }),
      });
      session.entries$.subscribe(({ seat }) => seat > 0 && moves++);
      await session.run();
      session.close();
    }
  };
  for (let table = 0; table < count; table++) keepPlaying().catch(() => {});
  stopBots = () => (server.close(), moves);
}

answerCalls({ seat, play, leave, playInlay, startBots, stopBots: () => stopBots() });
