import type { Translations } from '@turnsmith/react';
import type { ComponentType, ReactNode } from 'react';
import type { GameListing } from '../games/game-cover.js';
import type { GameEntry } from '../games/game-entry.js';

/** Options of `createShell`. */
export interface ShellOptions {
  /** In the order of the menu. A listing keeps its game's code out of the first load. */
  readonly games: readonly (GameEntry | GameListing<GameEntry>)[];
  /** Your own pages, by the NAME of `?page=NAME`. Each may be `lazy`. */
  readonly pages?: Readonly<Record<string, ComponentType>>;
  /**
   * Loads `turnsmith/studio`, which is then at `?page=studio` and on each game's card. It shows every secret of a game
   * on this device, so give it only in development.
   * @example
   * studio: import.meta.env.DEV ? () => import('turnsmith/studio') : undefined
   */
  readonly studio?: () => Promise<{ readonly Studio: ComponentType<{ readonly entry: GameEntry }> }>;
  /** Names the database of saves and the stored settings. Apps on one host need different ones. Never change it. */
  readonly storageName: string;
  /** The app's name. Default: the first game's title. */
  readonly title?: string;
  /** A line under the title. */
  readonly tagline?: string;
  /** The address of a square picture beside the title. */
  readonly logo?: string;
  /** Small print at the end of the menu. */
  readonly footer?: ReactNode;
  /**
   * The app's own catalogs. The app is offered in their languages, beside English, and they may correct any other catalog.
   * @example
   * translations: import.meta.glob('./locales/*.po')
   */
  readonly translations?: Translations;
  /** The settings to offer beside theme and speed, because a table heeds them. Default: none. */
  readonly settings?: readonly ('sound' | 'autoReward')[];
  /** The address of a service worker that caches the app. The shell registers it, and offers its updates. */
  readonly serviceWorker?: string;
}
