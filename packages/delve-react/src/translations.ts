import type { Translations } from '@turnsmith/react';

/** The catalogs of Delve's rules and table. `DelveTable` loads them itself; an entry names them for the shell's pages. */
export const DELVE_TRANSLATIONS: Translations = {
  de: () => import('../locales/table/de.po'),
  es: () => import('../locales/table/es.po'),
};
