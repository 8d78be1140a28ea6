import { english, type Translate } from '@turnsmith/core';
import { createContext, Suspense, use, useDeferredValue, useMemo, type ReactNode } from 'react';
import { BASE_TRANSLATIONS } from './base-translations.js';
import { isolating } from './isolating.js';
import { directionOf, loadCatalog, type Catalog, type Translations } from './translations.js';
import type { createTranslator } from './translator.js';

/** Props of `LanguageProvider`. */
export interface LanguageProviderProps {
  /** A BCP 47 tag, such as `'de'`. Default: that of the provider around this one, or else English. */
  readonly language?: string;
  /**
   * The catalogs for what is inside. Make them once, outside a component. They come before those of the providers
   * around, except that the catalogs of the one that names the `language` always come first.
   */
  readonly translations?: Translations | readonly Translations[];
  readonly children?: ReactNode;
}

interface Speech {
  readonly language: string;
  /** The app's own, which may correct any other. */
  readonly first: readonly Catalog[];
  readonly others: readonly Catalog[];
  readonly t: Translate;
}

interface Loaded {
  readonly catalogs: readonly Catalog[];
  readonly create: typeof createTranslator | undefined;
}

export const PLAIN_ENGLISH: Translate = /* @__PURE__ */ isolating(english, 'en');
const ENGLISH: Speech = { language: 'en', first: [], others: [], t: PLAIN_ENGLISH };
const SpeechContext = /* @__PURE__ */ createContext(ENGLISH);
/** React asks again for what suspended it, and must get the same promise. It holds only what modules have exported. */
const LOADED = new WeakMap<object, Map<string, Promise<Loaded>>>();
const NONE: readonly Translations[] = [];

async function loadAll(
  translations: Translations | readonly Translations[],
  language: string,
): Promise<Loaded> {
  const all = [translations].flat();
  const [module, catalogs] = await Promise.all([
    import('./translator.js').catch(() => undefined),
    Promise.all(all.map((each) => loadCatalog(each, language))),
  ]);
  return { catalogs, create: module?.createTranslator };
}

function load(translations: Translations | readonly Translations[], language: string): Promise<Loaded> {
  const byLanguage = LOADED.get(translations) ?? new Map<string, Promise<Loaded>>();
  if (!byLanguage.has(language)) byLanguage.set(language, loadAll(translations, language));
  LOADED.set(translations, byLanguage);
  return byLanguage.get(language)!;
}

function Speaker({ language, translations = NONE, children }: LanguageProviderProps): ReactNode {
  const outer = use(SpeechContext);
  const spoken = language ?? outer.language;
  const isEnglish = spoken === 'en';
  // Both are asked for before either is waited for.
  const loading = isEnglish
    ? []
    : [load(translations, spoken), ...(language ? [load(BASE_TRANSLATIONS, spoken)] : [])];
  const [own, base] = [loading[0] && use(loading[0]), loading[1] && use(loading[1])];
  const speech = useMemo((): Speech => {
    if (!own?.create) return ENGLISH;
    const first = base ? own.catalogs : outer.first;
    const others = base ? base.catalogs : [...own.catalogs, ...outer.others];
    return {
      language: spoken,
      first,
      others,
      t: isolating(own.create(spoken, [...first, ...others]), spoken),
    };
  }, [own, base, outer, spoken]);
  return <SpeechContext value={speech}>{children}</SpeechContext>;
}

/**
 * Puts what is inside into a language. It shows nothing until its catalogs have come, and after a change of language
 * goes on showing the last one until then. A text that no catalog has stays in English.
 * @example
 * <LanguageProvider language="de"><InlayTable session={session} manager={manager} /></LanguageProvider>
 */
export function LanguageProvider({ language, ...props }: LanguageProviderProps): ReactNode {
  const shown = useDeferredValue(language);
  const speaker = <Speaker {...props} language={shown} />;
  return language === undefined ? speaker : <Suspense>{speaker}</Suspense>;
}

/**
 * The function that words English in the reader's language. Without a `LanguageProvider` that is English.
 * @example
 * const t = useTranslate();
 * return <p>{t('{name} has {count, plural, one {# card} other {# cards}}.', { name, count })}</p>;
 */
export function useTranslate(): Translate {
  return use(SpeechContext).t;
}

/** The tag of the language that is shown now, and its direction. */
export function useLanguage(): { readonly language: string; readonly direction: 'ltr' | 'rtl' } {
  const { language } = use(SpeechContext);
  return { language, direction: directionOf(language) };
}
