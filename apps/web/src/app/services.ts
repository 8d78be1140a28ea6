import { createContext, use, type Context } from 'react';
import { useStore } from 'zustand';
import type { SaveStore } from '../saves/save-store.js';
import type { Settings, SettingsStore } from '../settings/settings.js';

/** What outlives a page. */
export interface Services {
  readonly settings: SettingsStore;
  readonly saves: SaveStore;
}

export const ServicesContext: Context<Services | null> = createContext<Services | null>(null);

export function useServices(): Services {
  return use(ServicesContext)!;
}

export function useSettings(): Settings {
  return useStore(useServices().settings);
}
