import { printLines, wholeNumber } from '@turnsmith/command-line';
import { inlay } from '@turnsmith/inlay';
import { INLAY_BOT_LEVELS } from '@turnsmith/inlay/bots';
import { Command, InvalidArgumentError } from 'commander';
import { openBrowser } from './open-browser.js';

interface Flags {
  readonly port?: number;
  readonly host?: string;
  readonly database?: string;
  readonly proxies?: number;
  readonly origin?: readonly string[];
  readonly open?: boolean;
}

function addOrigin(text: string, others: readonly string[] = []): readonly string[] {
  if (URL.canParse(text) && /^https?:/.test(text)) return [...others, new URL(text).origin];
  throw new InvalidArgumentError('Give an origin such as https://example.org.');
}

export function serveCommand(webApp: URL, inlayBots: URL): Command {
  return new Command('serve')
    .description('serve the web app, and host its online tables')
    .option(
      '--port <n>',
      'the port; 0 takes any free one (default: the first free one from 4747)',
      wholeNumber(0, 65_535),
    )
    .option(
      '--host <address>',
      'where to listen; 0.0.0.0 lets friends on your network join (default: 127.0.0.1)',
    )
    .option(
      '--database <path|url>',
      'an SQLite file or a postgres:// URL (default: TURNSMITH_DATABASE, or else a file in your data folder)',
    )
    .option('--proxies <n>', 'how many proxies stand in front (default: 0)', wholeNumber(0, 10))
    .option('--origin <origin>', 'let the pages of another origin connect; may be repeated', addOrigin)
    .option('--open', 'open the page in the browser')
    .action(async ({ open, origin: origins, ...where }: Flags) => {
      // The other commands start without the server's libraries.
      const { serveApp } = await import('@turnsmith/server');
      const bots = { module: inlayBots, names: INLAY_BOT_LEVELS, standIn: 'medium' };
      const games = [{ game: inlay, bots }];
      const { url, lines } = await serveApp({ name: 'Turnsmith', app: webApp, games, origins, ...where });
      printLines([...lines, 'Press Ctrl-C to stop.']);
      if (open && process.stdout.isTTY) openBrowser(url);
    });
}
