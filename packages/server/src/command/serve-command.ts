import { printLines } from '@turnsmith/command-line';
import { printable } from '@turnsmith/core';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Limits } from '../limits.js';
import { givenOf, HOST, LIMIT_SCHEMAS, limitsOf, ORIGIN, PORT, PROXIES } from '../options.js';
import { serveApp, type ServeOptions } from '../serve-app.js';
import { databaseFlag, numberFor, textFor, type DatabaseFlag } from './flags.js';
import { openBrowser } from './open-browser.js';

interface Flags extends DatabaseFlag, Partial<Limits> {
  readonly app?: string;
  readonly port?: number;
  readonly host?: string;
  readonly proxies?: number;
  readonly origin?: readonly string[];
  readonly metricsPort?: number;
  readonly metricsHost?: string;
  readonly open?: boolean;
  /** Each is true unless its `--no-` flag is given. */
  readonly chat: boolean;
  readonly openTables: boolean;
  readonly push: boolean;
}

const LIMIT_HELP: Readonly<Record<keyof Limits, string>> = {
  connectionsPerAddress: 'open sockets from one address',
  tablesPerAddress: 'new tables from one address in an hour',
  callsPerSecond: 'calls a second on one socket',
  windowsPerConnection: 'tables that one socket may follow',
  onlookersPerTable: 'onlookers at one table',
  movesPerTable: 'moves and undos at one table',
  botTimeMs: 'milliseconds that a bot may think about one move',
  ruleTimeMs: 'milliseconds that the rules may take over one move',
  lostSeatWaitMs: 'milliseconds in which a seat’s person may show up, before another is let in',
  lostSeatLongWaitMs: 'the same with a clock of days, or with no clock and only one other person',
  retentionDays: 'days after its last change at which a played table is deleted',
  backlogBytes: 'bytes that may wait for a socket which does not read',
};

function addOrigin(written: string, others: readonly string[] = []): readonly string[] {
  return [...others, textFor(ORIGIN)(written)];
}

function addLimitFlags(command: Command, defaults: Limits): void {
  command.optionsGroup('Limits:');
  for (const name of Object.keys(LIMIT_HELP) as (keyof Limits)[]) {
    // Commander turns the flag back into the limit's name.
    const flag = name.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    const help = `${LIMIT_HELP[name]} (default: ${defaults[name]})`;
    command.option(`--${flag} <n>`, help, numberFor(LIMIT_SCHEMAS[name]));
  }
}

/** A flag replaces its option, but origins add up. */
function withFlags(options: ServeOptions, flags: Omit<Flags, 'open'>): ServeOptions {
  const { app, port, host, database, proxies, origin = [], chat, openTables, push, ...rest } = flags;
  const { metricsPort = options.metrics?.port, metricsHost = options.metrics?.host, ...limits } = rest;
  if (metricsHost !== undefined && metricsPort === undefined)
    throw new InvalidArgumentError('--metrics-host needs --metrics-port.');
  return {
    ...options,
    ...givenOf({ app, port, host, database, proxies }),
    origins: [...(options.origins ?? []), ...origin],
    chat: chat && options.chat,
    openTables: openTables && options.openTables,
    push: push && options.push,
    limits: { ...options.limits, ...limits },
    metrics: metricsPort === undefined ? undefined : { port: metricsPort, host: metricsHost },
  };
}

export function serveCommand(options: ServeOptions): Command {
  const command = new Command('serve')
    .description('serve the web app, and host its online tables')
    .option(
      '--port <n>',
      'the port; 0 takes any free one (default: PORT, or else the first free one from 4747)',
      numberFor(PORT),
    )
    .option(
      '--host <address>',
      'where to listen; 0.0.0.0 lets friends on your network join (default: 127.0.0.1)',
      textFor(HOST),
    )
    .addOption(databaseFlag())
    .option('--proxies <n>', 'how many proxies stand in front (default: 0)', numberFor(PROXIES))
    .option('--origin <origin>', 'let the pages of another origin connect; may be repeated', addOrigin)
    .option('--metrics-port <n>', 'serve Prometheus metrics on this port (default: none)', numberFor(PORT))
    .option('--metrics-host <address>', 'where the metrics listen (default: 127.0.0.1)', textFor(HOST))
    .option('--no-chat', 'let no one write at a table')
    .option('--no-open-tables', 'keep no list of tables that strangers may join')
    .option('--no-push', 'send no notices to browsers’ push services')
    .option('--open', 'open the page in the browser')
    // For `turnsmith/vite`, which serves the app itself and has none built.
    .addOption(new Option('--app <folder>').hideHelp())
    .helpOption('-h, --help', 'display help for command');
  addLimitFlags(command, limitsOf(options.limits));
  return command.action(async ({ open, ...flags }: Flags) => {
    const { url, lines } = await serveApp(withFlags(options, flags));
    printLines([...lines.map(printable), 'Press Ctrl-C to stop.']);
    if (open && process.stdout.isTTY) void openBrowser(url);
  });
}
