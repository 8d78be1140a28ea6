/// <reference types="node" preserve="true" />
import { createServer, type Server } from 'node:http';
import type { Http2SecureServer } from 'node:http2';
import type { Agent } from 'node:https';
import { PROTOCOL, type ServerInfo } from '@turnsmith/client';
import type { Game } from '@turnsmith/core';
import { catalogOf, type Catalog, type HostedGame } from './hosted-game.js';
import { DEFAULT_HOST, listen, stopListening } from './http/listen.js';
import { ownUrl, reachOf } from './http/reach.js';
import { addRoutes, type Routes } from './http/routes.js';
import type { Trust } from './http/sender.js';
import type { Limits } from './limits.js';
import { Logger, logToConsole } from './log.js';
import { serveMetrics, type MetricsServer } from './metrics.js';
import { WORKER_SCRIPT } from './notices/worker-script.js';
import { checkOptions, limitsOf, originsOf } from './options.js';
import { SocketServer } from './sockets/socket-server.js';
import { openTableService, type TableService } from './table-service.js';

/** Options of `createGameServer`. One that is `undefined` takes its default. */
export interface GameServerOptions {
  /** Each a game, or a game with its bots. */
  readonly games: readonly (Game | HostedGame)[];
  /** The path of an SQLite file, which is made if need be, or a `postgres://` URL. */
  readonly database: string;
  /** How many proxies stand in front, so that limits go by `X-Forwarded-For`. Default: 0. */
  readonly proxies?: number;
  /** Origins whose pages may connect, beside the server's own, such as `'https://example.org'`. */
  readonly origins?: readonly string[];
  /** Replaces some of the default limits. */
  readonly limits?: Partial<Limits>;
  /** The least time that a bot's move takes, so that people can follow it. Default: 0. */
  readonly botPauseMs?: number;
  /** Takes each line of the log. Default: standard error, with the time. */
  readonly log?: (line: string) => void;
  /** Where to serve Prometheus metrics, at `/metrics`. The host defaults to 127.0.0.1. Default: nowhere. */
  readonly metrics?: { readonly port: number; readonly host?: string };
  /** Whether the people at a table can write to each other. Default: true. */
  readonly chat?: boolean;
  /** Whether a table's host may list it for strangers to join. Default: true. */
  readonly openTables?: boolean;
  /** Whether it sends notices, by Web Push, to the browsers that ask for them. Default: true. */
  readonly push?: boolean;
  /** @internal */
  readonly botWorker?: URL;
  /** @internal Makes the connections to push services, which a test leads to its stand-in. */
  readonly pushAgent?: Agent;
}

/** A server whose database is open. Call one of `listen` and `attach`, once. */
export interface GameServer {
  /** Where the metrics are, if they were asked for. */
  readonly metricsUrl?: string;
  /** Serves on a port of its own. Port 0 takes any free one, and the host defaults to 127.0.0.1. */
  listen(options: {
    readonly port: number;
    readonly host?: string;
  }): Promise<{ readonly port: number; readonly url: string }>;
  /** Takes the routes under `/api/` of your server. Add your own listeners first. HTTP/2 needs `allowHTTP1`, for the sockets. */
  attach(server: Server | Http2SecureServer): void;
  /** @internal */
  titleAt(this: void, table: string): Promise<string | undefined>;
  /** Answers the calls that it has begun, hangs up, and closes the database. A server of yours stays open. */
  close(): Promise<void>;
}

function routesOf(
  server: Server | Http2SecureServer,
  tables: TableService,
  catalog: Catalog,
  trust: Trust,
): Routes {
  const games = Array.from(catalog, ([id, { game, bots }]) => ({
    id,
    rulesVersion: game.rulesVersion ?? 1,
    bots: bots?.names ?? (game.sampleMove ? ['random'] : []),
  }));
  const about = { protocol: PROTOCOL.version, games, ...tables.handler.features, pushKey: tables.pushKey };
  return {
    '/api/notices.js': async () => [200, WORKER_SCRIPT],
    '/api/health': async () =>
      (await tables.isHealthy()) ? [200, { status: 'ok' }] : [503, { status: 'no-database' }],
    '/api/info': async (request) => [
      200,
      { ...about, ...reachOf(server, request, trust) } satisfies ServerInfo,
    ],
  };
}

/**
 * Opens the database, and hosts tables of `games` on it. It rejects with an `InputError` if an option is wrong, or if
 * the database cannot be opened.
 * @example
 * const host = await createGameServer({ games: [nim], database: 'tables.db' });
 * await host.listen({ port: 4747 });
 */
export async function createGameServer(options: GameServerOptions): Promise<GameServer> {
  checkOptions('createGameServer', options);
  const { botWorker = new URL(/* @vite-ignore */ './bot-worker.js', import.meta.url), botPauseMs = 0 } =
    options;
  const catalog = catalogOf(options.games);
  const limits = limitsOf(options.limits);
  const trust = { proxies: options.proxies ?? 0, origins: originsOf(options.origins) };
  const logger = new Logger(options.log ?? logToConsole);
  const { database, chat = true, openTables = true } = options;
  const features = { hasChat: chat, hasOpenTables: openTables };
  const push = options.push === false ? null : { agent: options.pushAgent };
  const tables = await openTableService({
    catalog,
    database,
    limits,
    logger,
    botPauseMs,
    botWorker,
    features,
    push,
  });
  const socketServer = new SocketServer(tables.handler, trust);
  let metrics: MetricsServer | undefined;
  let isAttached = false;
  let ownServer: Server | undefined;
  let closing: Promise<void> | undefined;

  function attach(server: Server | Http2SecureServer): void {
    if (isAttached) throw new Error('This game server is serving already.');
    isAttached = true;
    addRoutes(server, routesOf(server, tables, catalog, trust), trust.origins);
    socketServer.attach(server);
  }

  async function close(): Promise<void> {
    const stopped = Promise.all([ownServer && stopListening(ownServer), metrics?.close()]);
    await tables.drain();
    await socketServer.close();
    await stopped;
    await tables.close();
  }

  try {
    if (options.metrics) metrics = await serveMetrics(options.metrics, tables, socketServer);
  } catch (error) {
    await close();
    throw error;
  }

  return {
    metricsUrl: metrics?.url,
    attach,
    titleAt: (table) => tables.titleAt(table),
    async listen(address) {
      checkOptions('listen', address);
      if (!ownServer) {
        const server = createServer();
        attach(server);
        ownServer = server;
      }
      const bound = await listen(ownServer, { host: address.host ?? DEFAULT_HOST, port: address.port });
      return { port: bound.port, url: ownUrl(bound) };
    },
    close: () => (closing ??= close()),
  };
}
