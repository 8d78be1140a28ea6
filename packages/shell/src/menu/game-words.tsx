import type { Translate } from '@turnsmith/core';
import { LanguageProvider, useTranslate } from '@turnsmith/react';
import { Suspense, type ReactNode } from 'react';
import type { GameEntry } from '../games/game-entry.js';

interface WordsProps {
  readonly children: (t: Translate) => string;
}

function Words({ children: word }: WordsProps): ReactNode {
  return word(useTranslate());
}

/** Text in a list that needs one game's catalogs. The list does not wait for them, or for the entry. */
export function GameWords({
  entry,
  children,
}: WordsProps & { readonly entry: GameEntry | undefined }): ReactNode {
  const words = <Words>{children}</Words>;
  if (!entry?.translations) return words;
  return (
    <Suspense fallback={words}>
      <LanguageProvider translations={entry.translations}>{words}</LanguageProvider>
    </Suspense>
  );
}
