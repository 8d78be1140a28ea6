import type { Translations } from '@turnsmith/react';

/** What every page needs, and all that a table needs. */
export const SHELL_TRANSLATIONS: Translations = {
  de: () => import('../locales/shell/de.po'),
  es: () => import('../locales/shell/es.po'),
};

/** What the client and the server say. */
export const SERVER_TRANSLATIONS: Translations = {
  de: () => import('../locales/server/de.po'),
  es: () => import('../locales/server/es.po'),
};
