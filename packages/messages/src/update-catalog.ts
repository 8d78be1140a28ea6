import { faultInTranslation } from './faults.js';
import type { PoEntry, PoFile } from './po-file.js';
import type { Messages } from './sources.js';

/** A catalog that has been brought in line with its source, and what is left to do. */
export interface UpdatedCatalog {
  readonly catalog: PoFile;
  readonly missing: readonly string[];
  readonly unused: readonly string[];
  readonly wrong: readonly { readonly text: string; readonly fault: string }[];
}

export const EMPTY_CATALOG: PoFile = { headers: {}, entries: [], unused: [] };

/** No translation is ever lost. One of a text that `isSaidElsewhere` stays in use, as a correction. */
export function updateCatalog(
  old: PoFile,
  { places }: Pick<Messages, 'places'>,
  isSaidElsewhere: (text: string) => boolean = () => false,
): UpdatedCatalog {
  const known = new Map([...old.unused, ...old.entries].map((entry) => [entry.text, entry]));
  const own = Array.from(places, ([text, files]): PoEntry => ({
    ...(known.get(text) ?? { text, translation: '', isFuzzy: false }),
    places: files,
  }));
  const others = [...known.values()].filter(
    ({ text, translation }) => !places.has(text) && translation !== '',
  );
  const entries = [...own, ...others.filter(({ text }) => isSaidElsewhere(text))];
  const unused = others.filter(({ text }) => !isSaidElsewhere(text));
  return {
    catalog: { headers: old.headers, entries, unused },
    missing: entries
      .filter(({ translation, isFuzzy }) => translation === '' || isFuzzy)
      .map(({ text }) => text),
    unused: unused.map(({ text }) => text),
    wrong: entries.flatMap(({ text, translation }) => {
      const fault = translation === '' ? undefined : faultInTranslation(text, translation);
      return fault ? [{ text, fault }] : [];
    }),
  };
}

/** One line for each thing that is left to do. */
export function describeCatalog({ missing, unused, wrong }: UpdatedCatalog): string[] {
  const quoted = (text: string): string => JSON.stringify(text);
  return [
    ...missing.map((text) => `missing: ${quoted(text)}`),
    ...unused.map((text) => `unused: ${quoted(text)}`),
    ...wrong.map(({ text, fault }) => `wrong: ${quoted(text)}: ${fault}`),
  ];
}
