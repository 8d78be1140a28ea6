import type { Translations } from '@turnsmith/react';

/** The words of Inlay’s rules and its table. `InlayTable` brings them itself, so they are for what you show around it. */
export const INLAY_TRANSLATIONS: Translations = {
  de: () => import('../locales/table/de.po'),
  es: () => import('../locales/table/es.po'),
};

/** What `readDeck` and `inlay.setup` say of a deck or an option that they refuse. */
export const INLAY_DECK_TRANSLATIONS: Translations = {
  de: () => import('../locales/deck/de.po'),
  es: () => import('../locales/deck/es.po'),
};

/** Fetched when the help is opened. */
export const HELP_TRANSLATIONS: Translations = {
  de: () => import('../locales/help/de.po'),
  es: () => import('../locales/help/es.po'),
};

/** Fetched when the scores come up. */
export const SCORE_TRANSLATIONS: Translations = {
  de: () => import('../locales/score/de.po'),
  es: () => import('../locales/score/es.po'),
};

/** The lessons and the coach. */
export const TUTORIAL_TRANSLATIONS: Translations = {
  de: () => import('../locales/tutorial/de.po'),
  es: () => import('../locales/tutorial/es.po'),
};

/** Fetched with the first hint. */
export const HINT_TRANSLATIONS: Translations = {
  de: () => import('../locales/hint/de.po'),
  es: () => import('../locales/hint/es.po'),
};
