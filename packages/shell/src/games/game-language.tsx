import { LanguageProvider, type Translations } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { SHELL_TRANSLATIONS } from '../translations.js';
import type { GameEntry } from './game-entry.js';

interface GameLanguageProps {
  readonly entry: GameEntry;
  /** The page's own catalogs. */
  readonly page?: Translations | readonly Translations[];
  readonly children: ReactNode;
}

/** Gives a page its game's words. The page's own come first, since a game may mean something else by “Play” or “Dark”. */
export function GameLanguage({ entry, page = SHELL_TRANSLATIONS, children }: GameLanguageProps): ReactNode {
  return (
    <LanguageProvider translations={entry.translations}>
      <LanguageProvider translations={page}>{children}</LanguageProvider>
    </LanguageProvider>
  );
}
