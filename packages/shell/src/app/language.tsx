import { LanguageProvider, languagesOf, matchLanguage, PSEUDO_LANGUAGE, useLanguage } from '@turnsmith/react';
import { useEffect, useLayoutEffect, useSyncExternalStore, type ReactNode } from 'react';
import { useSettings } from '../settings/use-settings.js';
import { SHELL_TRANSLATIONS } from '../translations.js';
import { useServices } from './services.js';
import type { ShellOptions } from './shell-options.js';

/** English, and each language in which the app has a catalog of its own. In development also the one for testing. */
export function offeredLanguages({ translations = {}, studio }: ShellOptions): string[] {
  const own = languagesOf(translations);
  return [...new Set(['en', ...own, ...(studio && own.length > 0 ? [PSEUDO_LANGUAGE] : [])])];
}

function onLanguageChange(listener: () => void): () => void {
  addEventListener('languagechange', listener);
  return () => removeEventListener('languagechange', listener);
}

function useChosenLanguage(): string {
  const { options } = useServices();
  const { language } = useSettings();
  const offered = offeredLanguages(options).filter((tag) => tag !== PSEUDO_LANGUAGE);
  const usual = useSyncExternalStore(
    onLanguageChange,
    () => matchLanguage(navigator.languages, offered) ?? 'en',
  );
  return language && (language === PSEUDO_LANGUAGE || offered.includes(language)) ? language : usual;
}

function PageLanguage(): null {
  const { offline } = useServices();
  const { language, direction } = useLanguage();
  useLayoutEffect(() => {
    Object.assign(document.documentElement, { lang: language, dir: direction });
  }, [language, direction]);
  useEffect(() => offline?.keepLanguage(language), [offline, language]);
  return null;
}

/** Puts a page into the language that its person has set, or else into the browser's. */
export function AppLanguage({ children }: { readonly children: ReactNode }): ReactNode {
  const { options } = useServices();
  return (
    <LanguageProvider language={useChosenLanguage()} translations={options.translations}>
      <LanguageProvider translations={SHELL_TRANSLATIONS}>
        <PageLanguage />
        {children}
      </LanguageProvider>
    </LanguageProvider>
  );
}
