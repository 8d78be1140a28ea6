// These commands are the server's own, which a created project has too. Its libraries are loaded only for them.
import { inlay } from '@turnsmith/inlay';
import { INLAY_BOT_LEVELS } from '@turnsmith/inlay/bots';
import { Command } from 'commander';

const SUMMARIES = {
  serve: 'serve the web app, and host its online tables',
  backup: 'copy the server’s database into a private file',
  tables: 'list, stop or delete online tables, or erase a name',
};

/** Only for the list that `turnsmith --help` prints, and for its "Did you mean". */
export function serverCommandSummaries(): Command[] {
  return Object.entries(SUMMARIES).map(([name, summary]) => new Command(name).description(summary));
}

export function isForServer(args: readonly string[]): boolean {
  const name = args.find((arg) => arg !== 'help' && arg !== '--');
  return name !== undefined && Object.hasOwn(SUMMARIES, name);
}

export async function runInlayServer(args: readonly string[], webApp: URL, inlayBots: URL): Promise<void> {
  const { runServerCommand } = await import('@turnsmith/server');
  const bots = { module: inlayBots, names: INLAY_BOT_LEVELS, standIn: 'medium' };
  await runServerCommand({ name: 'Turnsmith', app: webApp, games: [{ game: inlay, bots }] }, args);
}
