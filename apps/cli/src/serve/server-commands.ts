// These commands are the server's own, which a created project has too. Its libraries are loaded only for them.
import { inlay } from '@turnsmith/inlay';
import { INLAY_BOT_LEVELS } from '@turnsmith/inlay/bots';
import type { HostedGame } from '@turnsmith/server';
import { Command } from 'commander';
import { GALLERY_TITLES } from '../create/project.js';

const SUMMARIES = {
  serve: 'serve the web app, and host its online tables',
  backup: 'copy the server’s database into a private file',
  tables: 'list, stop or delete online tables, or erase a name or chat',
};

/** Only for the list that `turnsmith --help` prints, and for its "Did you mean". */
export function serverCommandSummaries(): Command[] {
  return Object.entries(SUMMARIES).map(([name, summary]) => new Command(name).description(summary));
}

export function isForServer(args: readonly string[]): boolean {
  const name = args.find((arg) => arg !== 'help' && arg !== '--');
  return name !== undefined && Object.hasOwn(SUMMARIES, name);
}

/** Each module is a game's rules and its bots. */
function loadGallery(built: URL): Promise<HostedGame[]> {
  return Promise.all(
    Object.entries(GALLERY_TITLES).map(async ([name, title]) => {
      const module = new URL(`./gallery-${name}.js`, built);
      const { game } = (await import(/* @vite-ignore */ module.href)) as HostedGame;
      return { game, title, bots: { module, names: ['easy', 'medium', 'hard'], standIn: 'medium' } };
    }),
  );
}

/** @param built The folder that holds the command, the web app and the bots' modules. */
export async function runOwnServer(args: readonly string[], built: URL): Promise<void> {
  const { runServerCommand } = await import('@turnsmith/server');
  const bots = { module: new URL('./serve-bots.js', built), names: INLAY_BOT_LEVELS, standIn: 'medium' };
  const games = [{ game: inlay, bots }, ...(await loadGallery(built))];
  await runServerCommand({ name: 'Turnsmith', app: new URL('./web/', built), games }, args);
}
