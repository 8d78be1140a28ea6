import { createContext, use, type Context } from 'react';
import type { Catalog } from '../games/catalog.js';
import type { OfflineCache } from '../offline/service-worker.js';
import type { SaveStore } from '../saves/save-store.js';
import type { Memory } from '../settings/memory.js';
import type { SettingsStore } from '../settings/settings.js';
import type { ShellOptions } from './shell-options.js';

/** What outlives a page. */
export interface Services {
  readonly options: ShellOptions & { readonly title: string };
  readonly catalog: Catalog;
  readonly settings: SettingsStore;
  readonly memory: Memory;
  /** What this tab alone remembers. */
  readonly tabMemory: Memory;
  readonly saves: SaveStore;
  readonly offline: OfflineCache | undefined;
}

export const ServicesContext: Context<Services | null> = createContext<Services | null>(null);

export function useServices(): Services {
  const services = use(ServicesContext);
  if (!services) throw new Error('This works only in a page or a table that was given to createShell.');
  return services;
}
