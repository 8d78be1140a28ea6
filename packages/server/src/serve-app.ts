import { createServer, type Server } from 'node:http';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '@turnsmith/core';
import envPaths from 'env-paths';
import { createGameServer, type GameServer, type GameServerOptions } from './game-server.js';
import { appFiles } from './http/app-files.js';
import { DEFAULT_HOST, listen, stopListening } from './http/listen.js';
import { ownUrl, shareUrls } from './http/reach.js';
import { addRoutes } from './http/routes.js';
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
  /** Default: the first free one from 4747. */
  readonly port?: number;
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

function defaultDatabase(name: string): string {
  const folder = name.toLowerCase().replaceAll(/[^\p{L}\p{N}]+/gu, '-');
  return join(envPaths(folder, { suffix: '' }).data, 'tables.db');
}

/** Hosts tables on `server`, or gives the reason why not. A database that someone has named must open. */
async function hostTables(
  server: Server,
  options: ServeOptions,
  database: string,
  isNamed: boolean,
): Promise<GameServer | string> {
  try {
    const tables = await createGameServer({ botPauseMs: BOT_PAUSE_MS, ...options, database });
    tables.attach(server);
    return tables;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const isEmbeddedDriver = error.code === 'no-driver' && !database.includes('://');
    if (isNamed && !isEmbeddedDriver) throw error;
    const problem = 'The server could not open its database. Whoever started it was told why.';
    const refuse = async (): Promise<[number, object]> => [503, { status: 'no-database', problem }];
    addRoutes(server, { '/api/health': refuse, '/api/info': refuse }, options.origins ?? []);
    return error.message;
  }
}

/**
 * Serves a built app and hosts its tables on one port, until `close()`, SIGTERM or Ctrl-C. If the default database
 * cannot be opened, the app is still served for local play, and `lines` says why.
 * @example
 * const { lines } = await serveApp({ name: 'Nim', app: 'dist', games: [nim] });
 * console.log(lines.join('\n'));
 */
export async function serveApp(options: ServeOptions): Promise<ServedApp> {
  const { app, name, host = DEFAULT_HOST, port } = options;
  const server = createServer(appFiles(resolve(app instanceof URL ? fileURLToPath(app) : app)));
  const named = options.database ?? (process.env.TURNSMITH_DATABASE || undefined);
  const database = named ?? defaultDatabase(name);
  const tables = await hostTables(server, options, database, named !== undefined);

  async function close(): Promise<void> {
    process.off('SIGTERM', onSignal).off('SIGINT', onSignal);
    if (typeof tables !== 'string') await tables.close();
    await stopListening(server);
  }
  const onSignal = (): void => void close();
  const address = await listen(
    server,
    host,
    port ?? DEFAULT_PORT,
    port === undefined ? SPARE_PORTS : 0,
  ).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  process.on('SIGTERM', onSignal).on('SIGINT', onSignal);

  const url = ownUrl(address);
  const lines = [`${name} is at ${url}`];
  if (port === undefined && address.port !== DEFAULT_PORT)
    lines.push(`Port ${DEFAULT_PORT} is busy. The browser keeps saved games apart for each port.`);
  const shared = shareUrls(address);
  if (typeof tables === 'string') lines.push(`Online play is off. ${tables}`);
  else lines.push(`Online tables are kept in ${nameOfDatabase(database)}`);
  if (shared.length > 0) lines.push(`Friends on your network can open ${shared.join(' or ')}`);
  else if (!options.proxies)
    lines.push('Only this machine can reach it. To let friends join, add --host 0.0.0.0');
  return { url, lines, close };
}
