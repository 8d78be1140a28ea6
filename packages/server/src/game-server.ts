/// <reference types="node" preserve="true" />
import { createServer, type Server } from 'node:http';
import { PROTOCOL, type ServerInfo } from '@turnsmith/client';
import type { Game } from '@turnsmith/core';
import { catalogOf, type Catalog, type HostedGame } from './hosted-game.js';
import { DEFAULT_HOST, listen, stopListening } from './http/listen.js';
import { ownUrl, reachOf } from './http/reach.js';
import { addRoutes, type Routes } from './http/routes.js';
import type { Trust } from './http/sender.js';
import { DEFAULT_LIMITS, type Limits } from './limits.js';
import { Logger, logToConsole } from './log.js';
import { Gate } from './sockets/gate.js';
import { openTableService, type TableService } from './table-service.js';

/** Options of `createGameServer`. */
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
  /** @internal */
  readonly botWorker?: URL;
}

/** A server whose database is open. Call one of `listen` and `attach`, once. */
export interface GameServer {
  /** Serves on a port of its own. Port 0 takes any free one, and the host defaults to 127.0.0.1. */
  listen(options: {
    readonly port: number;
    readonly host?: string;
  }): Promise<{ readonly port: number; readonly url: string }>;
  /** Takes the routes under `/api/` of your server. Add your own request listeners first. */
  attach(server: Server): void;
  /** Answers the calls that it has begun, hangs up, and closes the database. A server of yours stays open. */
  close(): Promise<void>;
}

function routesOf(server: Server, tables: TableService, catalog: Catalog, trust: Trust): Routes {
  const games = Array.from(catalog, ([id, { game, bots }]) => ({
    id,
    rulesVersion: game.rulesVersion ?? 1,
    bots: bots?.names ?? (game.sampleMove ? ['random'] : []),
  }));
  return {
    '/api/health': async () =>
      (await tables.isHealthy()) ? [200, { status: 'ok' }] : [503, { status: 'no-database' }],
    '/api/info': async (request) => [
      200,
      { protocol: PROTOCOL.version, games, ...reachOf(server, request, trust) } satisfies ServerInfo,
    ],
  };
}

/**
 * Opens the database, and hosts tables of `games` on it. It rejects with an `InputError` if it cannot be opened.
 * @example
 * const host = await createGameServer({ games: [nim], database: 'tables.db' });
 * await host.listen({ port: 4747 });
 */
export async function createGameServer(options: GameServerOptions): Promise<GameServer> {
  const { botWorker = new URL(/* @vite-ignore */ './bot-worker.js', import.meta.url), botPauseMs = 0 } =
    options;
  const catalog = catalogOf(options.games);
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const trust = { proxies: options.proxies ?? 0, origins: options.origins ?? [] };
  const logger = new Logger(options.log ?? logToConsole);
  const { database } = options;
  const tables = await openTableService({ catalog, database, limits, logger, botPauseMs, botWorker });
  const gate = new Gate(tables.desk, trust);
  let isAttached = false;
  let ownServer: Server | undefined;
  let closing: Promise<void> | undefined;

  function attach(server: Server): void {
    if (isAttached) throw new Error('This game server is serving already.');
    isAttached = true;
    addRoutes(server, routesOf(server, tables, catalog, trust), trust.origins);
    gate.attach(server);
  }

  async function close(): Promise<void> {
    await tables.drain();
    await gate.close();
    if (ownServer) await stopListening(ownServer);
    await tables.close();
  }

  return {
    attach,
    async listen({ port, host = DEFAULT_HOST }) {
      if (!ownServer) {
        const server = createServer();
        attach(server);
        ownServer = server;
      }
      const address = await listen(ownServer, host, port);
      return { port: address.port, url: ownUrl(address) };
    },
    close: () => (closing ??= close()),
  };
}
