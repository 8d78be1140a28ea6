import type { Translations } from '@turnsmith/react';

/** What every page needs, and all that a table needs. */
export const SHELL_TRANSLATIONS: Translations = {
  de: () => import('../locales/shell/de.po'),
  es: () => import('../locales/shell/es.po'),
};
