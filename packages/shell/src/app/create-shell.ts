import { createRoot } from 'react-dom/client';
import { Catalog } from '../games/catalog.js';
import { OfflineCache } from '../offline/service-worker.js';
import { createSaveStore } from '../saves/carry-over.js';
import { Memory } from '../settings/memory.js';
import { createSettingsStore } from '../settings/settings.js';
import { followTheme } from '../settings/theme.js';
import { tidyAddress } from './navigation.js';
import { runApp } from './run-app.js';
import { ignoreSecondPresses } from './second-press.js';
import type { ShellOptions } from './shell-options.js';

/** An app that is ready to be shown. */
export interface Shell {
  /** Shows the app in `container`, and follows the page's address. Returns the function that ends it. */
  mount(container: Element): () => void;
}

/**
 * A whole app around your games: menu, setup, links, saves, replay and settings. It takes the whole page, and
 * needs `turnsmith/shell/style.css`.
 * @example
 * createShell({ games: [entry], storageName: 'my-game' }).mount(document.getElementById('root')!);
 */
export function createShell(options: ShellOptions): Shell {
  const { games, storageName, serviceWorker } = options;
  if (!storageName) throw new Error('createShell needs a storageName, under which it keeps the saves.');
  const catalog = new Catalog(games);
  const title = options.title ?? games[0]!.title;

  return {
    mount(container) {
      const mounted = new AbortController();
      const { signal } = mounted;
      const settings = createSettingsStore(storageName, signal);
      const saves = createSaveStore({ name: storageName, games: catalog.ids, signal });
      const offline = serviceWorker ? OfflineCache.ifSupported(storageName, serviceWorker) : undefined;
      const memory = new Memory(storageName);
      const tabMemory = new Memory(storageName, 'sessionStorage');
      tidyAddress();
      followTheme(settings, signal);
      ignoreSecondPresses(signal);

      const root = createRoot(container);
      const services = {
        options: { ...options, title },
        catalog,
        settings,
        memory,
        tabMemory,
        saves,
        offline,
      };
      void runApp(root, services, signal).then(() => offline?.start(signal));
      return () => {
        mounted.abort();
        root.unmount();
      };
    },
  };
}
