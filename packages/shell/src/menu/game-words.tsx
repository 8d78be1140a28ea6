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

interface GameWordsProps extends WordsProps {
  readonly entry: GameEntry | undefined;
  /** Stands in until the game's catalogs have come. Default: nothing, so that no English flashes up. */
  readonly meanwhile?: string;
}

/** Text in a list that needs one game's catalogs. The list does not wait for them. */
export function GameWords({ entry, meanwhile, children }: GameWordsProps): ReactNode {
  const words = <Words>{children}</Words>;
  if (!entry?.translations) return words;
  return (
    <Suspense fallback={meanwhile}>
      <LanguageProvider translations={entry.translations}>{words}</LanguageProvider>
    </Suspense>
  );
}
