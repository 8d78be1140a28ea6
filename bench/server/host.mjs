// One server in a process of its own: `host.mjs peer`, `host.mjs relay`, or `host.mjs ours DATABASE [DIST [PORT]]`.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { peerGame, ticTacToe } from '../tic-tac-toe-rules.mjs';
import { answerCalls } from './child.mjs';

async function startPeer() {
  const { Server } = createRequire(import.meta.url)('boardgame.io/server');
  const { app } = Server({ games: [peerGame], origins: [] });
  // Its own `run` would listen on every address. The sockets are set up on this server already.
  return app.server;
}

async function startOurs(database, dist = fileURLToPath(new URL('../../dist', import.meta.url))) {
  const built = (name) => pathToFileURL(join(dist, name));
  const { createGameServer } = await import(built('server.js').href);
  const { inlay } = await import(built('inlay.js').href);
  const bots = { module: built('serve-bots.js'), names: ['hard'] };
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

const [kind, database, dist, port = 0] = process.argv.slice(2);
const server = await { peer: startPeer, relay: startRelay, ours: startOurs }[kind](database, dist);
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
await once(server.listen({ port: Number(port), host: '127.0.0.1', backlog: 4096 }), 'listening');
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

/** Gives a reading of the longest stall and of the heap, from now on. */
function watchStrain() {
  const heapMb = () => process.memoryUsage().heapUsed / 1e6;
  const delays = monitorEventLoopDelay();
  let peakMb = 0;
  delays.enable();
  setInterval(() => (peakMb = Math.max(peakMb, heapMb())), 50);
  return () => {
    const figures = { stallMs: delays.max / 1e6, peakMb: Math.max(peakMb, heapMb()) };
    globalThis.gc();
    return { ...figures, heldMb: heapMb() };
  };
}

answerCalls({
  // Only the storm names a build, and the other parts must not pay for its watching.
  strain: dist && watchStrain(),
  started: () => started,
  cpuMs: () => cpuMs(),
  traffic,
  resident: () => process.memoryUsage.rss(),
});
