// One server in a process of its own: `host.mjs peer`, `host.mjs relay`, or `host.mjs ours DATABASE`.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { peerGame, ticTacToe } from '../tic-tac-toe-rules.mjs';
import { answerCalls } from './child.mjs';

async function startPeer() {
  const { Server } = createRequire(import.meta.url)('boardgame.io/server');
  const { app } = Server({ games: [peerGame], origins: [] });
  // Its own `run` would listen on every address. The sockets are set up on this server already.
  return app.server;
}

async function startOurs(database) {
  const { createGameServer } = await import('../../dist/server.js');
  const { inlay } = await import('../../dist/inlay.js');
  const bots = { module: new URL('../../dist/serve-bots.js', import.meta.url), names: ['hard'] };
  // All the clients come from one address.
  const limits = { connectionsPerAddress: 1e4, tablesPerAddress: 1e6, callsPerSecond: 1e5 };
  const log = (line) => line.startsWith('table') || console.error(line);
  const server = createServer();
  (await createGameServer({ games: [ticTacToe, { game: inlay, bots }], database, limits, log })).attach(
    server,
  );
  return server;
}

/** What the sockets alone cost: it passes each move on and acknowledges it, with no rules and no database. */
async function startRelay() {
  const { Server } = createRequire(new URL('../../package.json', import.meta.url))('socket.io');
  const server = createServer();
  const tables = new Map();
  new Server(server, { transports: ['websocket'] }).on('connection', (socket) => {
    const { table, seat } = socket.handshake.auth;
    const seats = tables.get(table) ?? tables.set(table, []).get(table);
    seats[seat] = socket;
    socket.on('move', (move, acknowledge) => {
      seats[1 - seat].emit('update', move);
      acknowledge(move);
    });
  });
  return server;
}

const [kind, database] = process.argv.slice(2);
const server = await { peer: startPeer, relay: startRelay, ours: startOurs }[kind](database);
const sockets = new Set();
const closed = { read: 0, written: 0 };
server.on('connection', (socket) => {
  sockets.add(socket);
  socket.on('close', () => {
    sockets.delete(socket);
    closed.read += socket.bytesRead;
    closed.written += socket.bytesWritten;
  });
});
await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
const cpuMs = ({ user, system } = process.cpuUsage()) => (user + system) / 1000;
const started = {
  url: `http://127.0.0.1:${server.address().port}`,
  startMs: performance.now(),
  startCpuMs: cpuMs(),
};

function traffic() {
  const sum = (field) => [...sockets].reduce((bytes, socket) => bytes + socket[field], 0);
  return { read: closed.read + sum('bytesRead'), written: closed.written + sum('bytesWritten') };
}

answerCalls({
  started: () => started,
  cpuMs: () => cpuMs(),
  traffic,
  resident: () => process.memoryUsage.rss(),
});
