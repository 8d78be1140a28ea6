import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect, PROTOCOL, type NewTable, type SeatTicket } from '@turnsmith/client';
import {
  HumanPlayer,
  HumanPlayerActionCreationManager,
  type ActionConstructors,
  type Game,
  type GameOf,
} from '@turnsmith/core';
import { bazaar } from '@turnsmith/core/test-support/bazaar';
import { ladder } from '@turnsmith/core/test-support/ladder';
import { io, type ManagerOptions, type SocketOptions } from 'socket.io-client';
import { onTestFinished, vi } from 'vitest';
import { createGameServer, type GameServerOptions } from '../index.js';
import { inspectSqlite, markAlive, type Inspect } from './inspect.js';

export const until = <Value>(check: () => Value) => vi.waitUntil(check, { timeout: 30_000, interval: 5 });

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'turnsmith-server-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function startServer(options: Partial<GameServerOptions> & { port?: number } = {}) {
  const { database = join(tempFolder(), 'tables.db'), port: wanted = 0 } = options;
  const logged: string[] = [];
  const log = (line: string) => void logged.push(line);
  const host = await createGameServer({ games: [ladder, bazaar], log, ...options, database });
  onTestFinished(() => host.close());
  const { url, port } = await host.listen({ port: wanted });
  const restart = async (changes: Partial<GameServerOptions> = {}) => {
    await host.close();
    return startServer({ ...options, ...changes, database, port });
  };
  /** As if the server had served all the while, since a mere leap of the time of day is an outage. */
  const serveFor = async (ms: number, time: { skip(ms: number): void }, inspect: Inspect = inspectSqlite) => {
    await host.close();
    time.skip(ms);
    await markAlive(inspect, database, Date.now());
    return startServer({ ...options, database, port });
  };
  return { host, url, port, database, logged, restart, serveFor };
}

export function device(url: string) {
  const connection = connect(url);
  onTestFinished(() => connection.close());
  return connection;
}

/** A person at a seat, on a device of their own. `move` resolves once the server has answered. */
export async function sit<G extends Game>(url: string, game: G, ticket: SeatTicket) {
  const human = new HumanPlayer<G>();
  const session = await device(url).open({ game, ...ticket, player: human });
  const run = session.run();
  run.catch(() => {});
  const move = async (sent: Parameters<typeof human.setAction>[0]) => {
    const { request } = await until(() => human.prompt);
    const verdict = request.kind === 'reward' ? human.setReward(sent) : human.setAction(sent);
    if (!verdict.ok) throw new Error(verdict.message);
    await new Promise(setImmediate);
    await until(() => !session.link.isSending);
  };
  return { human, session, run, move, ticket };
}

/** The same seat on a new device, played through a manager. */
export async function sitWithManager<C extends ActionConstructors>(
  url: string,
  game: GameOf<C>,
  constructors: C,
  ticket: SeatTicket,
) {
  const actionManager = new HumanPlayerActionCreationManager(constructors);
  const session = await device(url).open({
    game,
    ...ticket,
    player: new HumanPlayer<GameOf<C>>(),
    actionManager,
  });
  return { actionManager, session, run: session.run() };
}

export async function twoAt<G extends Game>(
  url: string,
  game: G,
  table: Partial<NewTable> = {},
  southsUrl = url,
) {
  const mine = await device(url).createTable({
    game: game.id!,
    setup: {},
    seats: [{ name: 'North' }, null],
    ...table,
  });
  const theirs = await device(southsUrl).claimSeat({ table: mine.table, name: 'South' });
  return { table: mine.table, north: await sit(url, game, mine), south: await sit(southsUrl, game, theirs) };
}

/** A client that says whatever it likes, and keeps every byte that it is sent. */
export function rawClient(url: string, options: Partial<ManagerOptions & SocketOptions> = {}) {
  const auth = { protocol: PROTOCOL.version };
  const socket = io(url, {
    path: '/api/socket',
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    auth,
    ...options,
  });
  onTestFinished(() => void socket.close());
  const wire: string[] = [];
  socket.io.on('open', () => socket.io.engine.on('data', (data) => wire.push(String(data))));
  const refusal = new Promise<string | null>((resolve) => {
    socket.on('connect', () => resolve(null));
    socket.on('connect_error', (error: Error & { data?: { code: string } }) =>
      resolve(error.data?.code ?? 'no-upgrade'),
    );
  });
  const call = (name: string, ask: unknown) =>
    new Promise<{ code?: string; message?: string; answer?: unknown }>((resolve) =>
      socket.emit(name, ask, (refused: object | null, answer: unknown) => resolve(refused ?? { answer })),
    );
  const watch = (game: string, { table, token }: { table: string; token?: string }, window = 0) =>
    call('watch', { window, table, token, game, rulesVersion: 1 });
  return { socket, wire, refusal, call, watch };
}
