import { PSEUDO_LANGUAGE, useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { offeredLanguages } from '../app/language.js';
import { useServices } from '../app/services.js';
import { useChangeSettings, useSettings } from './use-settings.js';

/** In the language itself, so that whoever has landed in a strange one finds their own. */
function ownNameOf(tag: string): string {
  if (tag === PSEUDO_LANGUAGE) return '⟦Pseudo⟧';
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

export function LanguageField(): ReactNode {
  const t = useTranslate();
  const { language = '' } = useSettings();
  const change = useChangeSettings();
  const offered = offeredLanguages(useServices().options);
  if (offered.length < 2) return null;
  return (
    <label className="field">
      <span>{t('Language')}</span>
      <select
        className="input"
        value={offered.includes(language) ? language : ''}
        onChange={({ target }) => change({ language: target.value })}
      >
        <option value="">{t('As in the browser')}</option>
        {offered.map((tag) => (
          <option key={tag} value={tag} lang={tag} translate="no">
            {ownNameOf(tag)}
          </option>
        ))}
      </select>
    </label>
  );
}
