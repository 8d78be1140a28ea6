import { phraseOf, type InputError } from '@turnsmith/core';
import { LanguageProvider, useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { DEAD_END_TRANSLATIONS } from '../translations.js';
import { DeadEnd } from '../ui/dead-end.js';

interface BadLinkProps {
  readonly error: InputError;
}

function Cause({ error }: BadLinkProps): ReactNode {
  const t = useTranslate();
  return <DeadEnd title={t('This link does not work')} cause={t(phraseOf(error))} />;
}

export function BadLink({ error }: BadLinkProps): ReactNode {
  return (
    <LanguageProvider translations={DEAD_END_TRANSLATIONS}>
      <Cause error={error} />
    </LanguageProvider>
  );
}
