import type { Translations } from '@turnsmith/react';
import { MENU_TRANSLATIONS } from '../menu/translations.js';

/** What the client and the server say. */
const SERVER_TRANSLATIONS: Translations = {
  de: () => import('../../locales/server/de.po'),
  es: () => import('../../locales/server/es.po'),
};

/** For the online pages, and the menu's online rows. They borrow parts of the menu and the setup screen. */
export const ONLINE_TRANSLATIONS: readonly Translations[] = [
  {
    de: () => import('../../locales/online/de.po'),
    es: () => import('../../locales/online/es.po'),
  },
  SERVER_TRANSLATIONS,
  ...MENU_TRANSLATIONS,
];
