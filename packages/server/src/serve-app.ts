import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '@turnsmith/core';
import { databaseOfEnvironment, defaultDatabase, portOfEnvironment } from './environment.js';
import { createGameServer, type GameServer, type GameServerOptions } from './game-server.js';
import { catalogOf } from './hosted-game.js';
import { appFiles } from './http/app-files.js';
import { titleOfPage } from './http/html.js';
import { DEFAULT_HOST, listen, stopListening } from './http/listen.js';
import { ownUrl, shareUrls } from './http/reach.js';
import { addRoutes } from './http/routes.js';
import { isLoopback } from './http/sender.js';
import { checkOptions, originsOf } from './options.js';
import { nameOfDatabase } from './storage/store.js';

/** Options of `serveApp`. */
export interface ServeOptions extends Omit<GameServerOptions, 'database'> {
  /** The folder of the built app. */
  readonly app: string | URL;
  /** Names the app in what is printed, and its folder among the user's data. */
  readonly name: string;
  /** Default: `TURNSMITH_DATABASE` of the environment, or else a file in the user's data folder. */
  readonly database?: string;
  /** Default: 127.0.0.1, which only this machine reaches. */
  readonly host?: string;
  /** Default: `PORT` of the environment, or else the first free one from 4747. */
  readonly port?: number;
  /**
   * Adds to the Content-Security-Policy, under which the app may load only its own files.
   * @example
   * { 'font-src': ['https://fonts.example.org'] }
   */
  readonly allowedSources?: Readonly<Record<string, readonly string[] | undefined>>;
}

/** An app that is being served. */
export interface ServedApp {
  /** For this machine. */
  readonly url: string;
  /** What to tell whoever started it: where it is, who can join, and where the tables are kept. */
  readonly lines: readonly string[];
  close(): Promise<void>;
}

const DEFAULT_PORT = 4747;
const SPARE_PORTS = 50;
const BOT_PAUSE_MS = 600;
/** A signal comes twice when npm passes it on. Until this long after closing, the second must not kill the process. */
const REPEATED_SIGNAL_MS = 1000;

function isDatabaseError(error: unknown): error is InputError {
  return error instanceof InputError && /database|driver/.test(error.code);
}

/** Hosts tables on `server`, or gives the reason why not. A database that someone has named must open. */
async function hostTables(
  server: Server,
  options: ServeOptions,
  database: string,
  isNamed: boolean,
): Promise<GameServer | string> {
  try {
    const tables = await createGameServer({
      ...options,
      botPauseMs: options.botPauseMs ?? BOT_PAUSE_MS,
      database,
    });
    tables.attach(server);
    return tables;
  } catch (error) {
    if (!isDatabaseError(error)) throw error;
    const isEmbeddedDriver = error.code === 'no-driver' && !database.includes('://');
    if (isNamed && !isEmbeddedDriver) throw error;
    const problem = 'The server could not open its database. Whoever started it was told why.';
    const refuse = async (): Promise<[number, object]> => [503, { status: 'no-database', problem }];
    addRoutes(server, { '/api/health': refuse, '/api/info': refuse }, originsOf(options.origins));
    return error.message;
  }
}

/** An app of one game has named that in its page already. */
function withTitle(options: ServeOptions, folder: string): ServeOptions {
  const [only, ...others] = catalogOf(options.games).values();
  if (others.length > 0 || only!.title !== undefined) return options;
  const title = titleOfPage(readFileSync(join(folder, 'index.html'), 'utf8'));
  return { ...options, games: [{ ...only!, title }] };
}

function whoCanJoin(address: AddressInfo, isBehindProxy: boolean): string[] {
  const shared = shareUrls(address);
  if (shared.length > 0) return [`Friends on your network can open ${shared.join(' or ')}`];
  if (isBehindProxy) return [];
  return isLoopback(address.address)
    ? ['Only this machine can reach it. To let friends join, add --host 0.0.0.0']
    : ['This machine is on no home network. To invite friends over a VPN, give its address as --host.'];
}

/**
 * Serves a built app and hosts its tables on one port, until `close()`, SIGTERM or Ctrl-C. If the default database
 * cannot be opened, the app is still served for local play, and `lines` says why.
 * @example
 * const { lines } = await serveApp({ name: 'Nim', app: 'dist', games: [nim] });
 * console.log(lines.join('\n'));
 */
export async function serveApp(options: ServeOptions): Promise<ServedApp> {
  checkOptions('serveApp', options);
  const { app, name, host = DEFAULT_HOST, port = portOfEnvironment(), allowedSources = {} } = options;
  const folder = resolve(app instanceof URL ? fileURLToPath(app) : app);
  const server = createServer(appFiles(folder, allowedSources, async (table) => tables?.titleAt(table)));
  const named = options.database ?? databaseOfEnvironment();
  const database = named ?? defaultDatabase(name);
  const hosted = await hostTables(server, withTitle(options, folder), database, named !== undefined);
  const tables: GameServer | undefined = typeof hosted === 'string' ? undefined : hosted;
  let closing: Promise<unknown> | undefined;

  async function shutDown(): Promise<void> {
    await (closing ??= Promise.all([stopListening(server), tables?.close()]));
  }
  function onSignal(): void {
    void shutDown().finally(() => setTimeout(forgetSignals, REPEATED_SIGNAL_MS).unref());
  }
  function forgetSignals(): void {
    process.off('SIGTERM', onSignal).off('SIGINT', onSignal);
  }

  const place = port === undefined ? { host, port: DEFAULT_PORT, spares: SPARE_PORTS } : { host, port };
  const address = await listen(server, place).catch(async (error: unknown) => {
    await shutDown();
    throw error;
  });
  process.on('SIGTERM', onSignal).on('SIGINT', onSignal);

  const url = ownUrl(address);
  const lines = [`${name} is at ${url}`];
  if (port === undefined && address.port !== DEFAULT_PORT)
    lines.push(`Port ${DEFAULT_PORT} is busy. The browser keeps saved games apart for each port.`);
  if (typeof hosted === 'string') lines.push(`Online play is off. ${hosted}`);
  else lines.push(`Online tables are kept in ${nameOfDatabase(database)}`);
  if (tables?.metricsUrl) lines.push(`Metrics are at ${tables.metricsUrl}`);
  lines.push(...whoCanJoin(address, Boolean(options.proxies)));
  return { url, lines, close: () => shutDown().finally(forgetSignals) };
}
