import type { Translations } from './translations.js';

/** The words of core, the search and this binding. */
export const BASE_TRANSLATIONS: Translations = {
  de: () => import('../../locales/base/de.po'),
  es: () => import('../../locales/base/es.po'),
};

/** What core says of a file or a record that it cannot read. Few pages show any of it. */
export const FILE_TRANSLATIONS: Translations = {
  de: () => import('../../locales/files/de.po'),
  es: () => import('../../locales/files/es.po'),
};
