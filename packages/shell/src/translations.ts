import { FILE_TRANSLATIONS, type Translations } from '@turnsmith/react';

/** What every page needs, and all that a table needs. */
export const SHELL_TRANSLATIONS: Translations = {
  de: () => import('../locales/shell/de.po'),
  es: () => import('../locales/shell/es.po'),
};

/** Why a link or a save does not open. */
export const DEAD_END_TRANSLATIONS: readonly Translations[] = [
  {
    de: () => import('../locales/dead-ends/de.po'),
    es: () => import('../locales/dead-ends/es.po'),
  },
  FILE_TRANSLATIONS,
];
