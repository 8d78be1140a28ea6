import { endQuietlyOnClosedPipe, runCommandLine } from '@turnsmith/command-line';
import { Command } from 'commander';
import { slugOf } from '../environment.js';
import { checkOptions } from '../options.js';
import type { ServeOptions } from '../serve-app.js';
import { backupCommand } from './backup-command.js';
import { serveCommand } from './serve-command.js';
import { tablesCommand } from './tables-command.js';

/**
 * A server's whole command line: `serve`, which is the default, `backup` and `tables`, each with the flags that it
 * has in `turnsmith`. A flag replaces the option of its name. A failure is printed as one line and sets
 * `process.exitCode`; only wrong `options` reject.
 * @param args - Default: those of the process.
 * @example
 * await runServerCommand({ name: 'Nim', app: 'dist', games: [nim] });
 */
export async function runServerCommand(
  options: ServeOptions,
  args: readonly string[] = process.argv.slice(2),
): Promise<void> {
  checkOptions('serveApp', options);
  const program = new Command(slugOf(options.name))
    .addCommand(serveCommand(options).addHelpText('after', '\nSee also the commands “backup” and “tables”.'))
    .addCommand(backupCommand(options))
    .addCommand(tablesCommand(options));
  endQuietlyOnClosedPipe(program.name());
  const namesCommand = args.length > 0 && !args[0]!.startsWith('-');
  process.exitCode = await runCommandLine(program, namesCommand ? args : ['serve', ...args]);
}
