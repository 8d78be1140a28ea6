import { InputError } from '@turnsmith/core';
import type { ComponentType, ReactNode } from 'react';
import { loadEntry } from '../games/catalog.js';
import { progressOfNewGame } from '../games/progress.js';
import { readStartLink } from '../games/start-link.js';
import { openGame } from '../play/open-game.js';
import { PlayPage } from '../play/play-page.js';
import { Unopened } from '../play/unopened.js';
import type { SaveStore } from '../saves/save-store.js';
import { DeadEnd } from '../ui/dead-end.js';
import { isEditedLink, rememberLink } from './started-links.js';

/** The pages at `?page=NAME`. */
const PAGES: Readonly<Record<string, () => Promise<ComponentType>>> = {
  setup: async () => (await import('../inlay/setup/setup-page.js')).SetupPage,
  menu: async () => (await import('../menu/menu-page.js')).MenuPage,
  lab: async () => (await import('../delve/lab/lab-page.js')).LabPage,
  tutorial: async () => (await import('../inlay/tutorial-page.js')).TutorialPage,
};

async function namedPage(name: string): Promise<ReactNode> {
  if (!Object.hasOwn(PAGES, name))
    throw new InputError('bad-link', `There is no page “${name.slice(0, 40)}”.`);
  const Page = await PAGES[name]!();
  return <Page />;
}

async function tablePage(query: URLSearchParams, saves: SaveStore): Promise<ReactNode> {
  const [id, game] = [query.get('save'), query.get('game')];
  const opening = id === null || isEditedLink(id, query) ? null : openGame(saves, id);
  let opened = await (game === null ? opening : opening?.catch(() => null));
  // A start link that was copied from the address bar names a save that only its first browser has.
  if (!opened && game !== null) {
    const entry = await loadEntry(game);
    const added = saves.add(progressOfNewGame(entry, readStartLink(entry, query)));
    rememberLink(added, query);
    opened = await openGame(saves, added);
  }
  return opened && 'slot' in opened ? <PlayPage game={opened} /> : <Unopened save={opened ?? null} />;
}

async function replayPage(id: string, saves: SaveStore): Promise<ReactNode> {
  const [opened, { ReplayPage }] = await Promise.all([
    openGame(saves, id),
    import('../replay/replay-page.js'),
  ]);
  if (!opened || !('slot' in opened)) return <Unopened save={opened} />;
  opened.replay.seek(0);
  return <ReplayPage game={opened} />;
}

/** Loads all that the page for a query string needs. */
export async function route(query: URLSearchParams, saves: SaveStore): Promise<ReactNode> {
  try {
    if (query.has('replay')) return await replayPage(query.get('replay')!, saves);
    if (query.has('save') || query.has('game')) return await tablePage(query, saves);
    if (!query.has('page') && (query.has('seats') || query.has('seed')))
      throw new InputError('bad-link', 'The link does not say which game to start, as in “game=inlay”.');
    return await namedPage(query.get('page') ?? 'menu');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return <DeadEnd title="This link does not work" cause={error.message} />;
  }
}
