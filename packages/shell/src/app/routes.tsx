import { InputError, phrase } from '@turnsmith/core';
import type { ReactNode } from 'react';
import type { Catalog } from '../games/catalog.js';
import { GameLanguage } from '../games/game-language.js';
import { linkNames, plainLink } from '../games/start-link.js';
import { Unopened } from '../play/unopened.js';
import { tablePage } from '../play/table-route.js';
import { BadLink } from './bad-link.js';
import type { Services } from './services.js';

async function namedPage(name: string, query: URLSearchParams, services: Services): Promise<ReactNode> {
  const { catalog, options } = services;
  const Own = options.pages && Object.hasOwn(options.pages, name) ? options.pages[name] : undefined;
  if (Own) return <Own />;
  if (name === 'menu') {
    return (await import('../menu/menu-page.js')).menuPage();
  }
  if (name === 'setup') {
    const [entry, { setupPage }] = await Promise.all([
      catalog.load(query.get('game') ?? catalog.ids[0]!),
      import('../setup/setup-page.js'),
    ]);
    return setupPage(entry);
  }
  if (name === 'online') {
    const { onlineSetupPage } = await import('../online/setup/online-setup-page.js');
    return onlineSetupPage(await catalog.load(query.get('game') ?? catalog.ids[0]!));
  }
  if (name === 'open-tables')
    return (await import('../online/open-tables/open-tables-page.js')).openTablesPage(services);
  if (name === 'my-tables')
    return (await import('../online/devices/my-tables-page.js')).myTablesPage(services);
  if (name === 'studio' && options.studio) {
    const [entry, { Studio }] = await Promise.all([
      catalog.load(query.get('game') ?? catalog.ids[0]!),
      options.studio(),
    ]);
    return (
      <GameLanguage entry={entry}>
        <Studio entry={entry} />
      </GameLanguage>
    );
  }
  throw new InputError('bad-link', phrase('There is no page “{name}”.', { name: name.slice(0, 40) }));
}

async function replayPage(id: string, { saves, catalog }: Services): Promise<ReactNode> {
  const [slot, page] = await Promise.all([saves.open(id), import('../replay/replay-page.js')]);
  if ('problem' in slot) return <Unopened save={slot} />;
  return page.replayPage(await catalog.load(slot.held.save.record.game), slot);
}

/** Other names are let through, because the sites that pass a link on add their own. */
async function refuseGameOptions(query: URLSearchParams, catalog: Catalog): Promise<void> {
  if (plainLink(query) === '') return;
  const entries = await catalog.loadAll();
  const owner = entries.find((entry) => linkNames(entry).some((name) => query.has(name)));
  if (!owner) return;
  const example = `game=${catalog.ids[entries.indexOf(owner)]}`;
  throw new InputError(
    'bad-link',
    phrase('The link does not say which game to start, as in “{example}”.', { example }),
  );
}

/** Loads all that the page for a query string needs. */
export async function route(query: URLSearchParams, services: Services): Promise<ReactNode> {
  try {
    const page = query.get('page');
    if (query.has('table')) return (await import('../online/online-route.js')).onlinePage(query, services);
    if (query.has('replay')) return await replayPage(query.get('replay')!, services);
    if (query.has('review'))
      return await (await import('../review/review-page.js')).reviewPage(query, services);
    if (query.has('save') || (query.has('game') && page === null)) return await tablePage(query, services);
    if (page === null) await refuseGameOptions(query, services.catalog);
    return await namedPage(page ?? 'menu', query, services);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return <BadLink error={error} />;
  }
}
