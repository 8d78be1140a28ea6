import type { Translations } from '@turnsmith/react';

/** The words of both kits. Those of the parts are in the React binding's catalog, which every page has. */
export const KIT_TRANSLATIONS: Translations = {
  de: () => import('../locales/kit/de.po'),
  es: () => import('../locales/kit/es.po'),
};
