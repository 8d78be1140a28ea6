import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { wholeNumber } from '../shell/options.js';
import { printLines } from '../shell/print.js';
import { openBrowser } from './open-browser.js';
import { serveWebApp } from './web-server.js';

const DEFAULT_PORT = 4747;
const SPARE_PORTS = 50;

export function serveCommand(webApp: URL): Command {
  return new Command('serve')
    .description('serve the web app on this machine')
    .option(
      '--port <n>',
      `the port; 0 takes any free one (default: the first free one from ${DEFAULT_PORT})`,
      wholeNumber(0, 65_535),
    )
    .option('--open', 'open the page in the browser')
    .action(async ({ port, open }: { port?: number; open?: boolean }) => {
      const spares = port === undefined ? SPARE_PORTS : 0;
      const served = await serveWebApp(fileURLToPath(webApp), port ?? DEFAULT_PORT, spares);
      printLines([`Turnsmith is at ${served.url}`, 'Press Ctrl-C to stop.']);
      if (port === undefined && served.port !== DEFAULT_PORT)
        printLines([`Port ${DEFAULT_PORT} is busy. The browser keeps saved games apart for each port.`]);
      if (open && process.stdout.isTTY) openBrowser(served.url);
    });
}
