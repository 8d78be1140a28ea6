import { DELVE_TRANSLATIONS } from 'turnsmith/delve/react';
import type { Translations } from 'turnsmith/react';

/** The words of the entry and the lab, and Delve's own. */
export const TRANSLATIONS: readonly Translations[] = [
  { de: () => import('../../locales/delve/de.po'), es: () => import('../../locales/delve/es.po') },
  DELVE_TRANSLATIONS,
];
