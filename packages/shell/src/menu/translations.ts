import type { Translations } from '@turnsmith/react';
import { DEAD_END_TRANSLATIONS, SHELL_TRANSLATIONS } from '../translations.js';

/** For the menu, the setup screen, the replay and the review. */
export const MENU_TRANSLATIONS: readonly Translations[] = [
  {
    de: () => import('../../locales/menu/de.po'),
    es: () => import('../../locales/menu/es.po'),
  },
  SHELL_TRANSLATIONS,
  ...DEAD_END_TRANSLATIONS,
];
