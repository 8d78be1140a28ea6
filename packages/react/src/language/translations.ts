/** One language's messages, as the Vite plugin compiles them from a PO file. */
export type Catalog = Readonly<Record<string, unknown>>;

/**
 * How to fetch each language's catalog. A key is a language's tag, or a path that ends in one and `.po`.
 * @example
 * const translations = import.meta.glob('./locales/*.po');
 */
export type Translations = Readonly<Record<string, () => Promise<unknown>>>;

/** The tag of a made-up language for testing: English that is longer, and runs from right to left. */
export const PSEUDO_LANGUAGE = 'ar-XB';

const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b|-(Arab|Hebr)\b/;

export function directionOf(language: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT.test(language) ? 'rtl' : 'ltr';
}

function tagOf(key: string): string {
  return key.replace(/^.*\/|\.po$/g, '').replaceAll('_', '-');
}

export function languagesOf(translations: Translations): string[] {
  return Object.keys(translations).map(tagOf);
}

/** The first of `wanted` that is on offer, if need be for another region. So `de-AT` gets `de`, and `pt` gets `pt-BR`. */
export function matchLanguage(wanted: readonly string[], offered: readonly string[]): string | undefined {
  const baseOf = (tag: string): string => tag.toLowerCase().split('-')[0]!;
  for (const tag of wanted) {
    const found =
      offered.find((each) => each.toLowerCase() === tag.toLowerCase()) ??
      offered.find((each) => each.toLowerCase() === baseOf(tag)) ??
      offered.find((each) => baseOf(each) === baseOf(tag));
    if (found) return found;
  }
  return undefined;
}

/** Empty if there is none for the language, or it cannot be fetched, so that English stands in. */
export async function loadCatalog(translations: Translations, language: string): Promise<Catalog> {
  const offered = languagesOf(translations);
  // Any catalog tells which texts can be translated.
  const tag = language === PSEUDO_LANGUAGE ? offered[0] : matchLanguage([language], offered);
  const load = tag === undefined ? undefined : Object.values(translations)[offered.indexOf(tag)];
  const module = (await load?.().catch(() => undefined)) as { readonly default: Catalog } | undefined;
  return module?.default ?? {};
}
