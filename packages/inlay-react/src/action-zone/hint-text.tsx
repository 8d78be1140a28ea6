import type { Phrase } from '@turnsmith/core';
import { LanguageProvider, useTranslate } from '@turnsmith/react';
import { Suspense, type ReactNode } from 'react';
import { HINT_TRANSLATIONS } from '../translations.js';

function Words({ words }: { readonly words: Phrase }): ReactNode {
  const t = useTranslate();
  return <bdi>{t(words)}</bdi>;
}

/** A hint's sentence. Its catalog is fetched with the first hint. */
export function HintText({ text }: { readonly text: string | Phrase }): ReactNode {
  if (typeof text === 'string') return <bdi>{text}</bdi>;
  return (
    <Suspense>
      <LanguageProvider translations={HINT_TRANSLATIONS}>
        <Words words={text} />
      </LanguageProvider>
    </Suspense>
  );
}
