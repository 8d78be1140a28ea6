import type { Phrase, PhraseValue, PhraseValues, Translate } from '@turnsmith/core';
import { directionOf } from './translations.js';

/** By the sentence's direction. A lone word cannot be reordered in a right-to-left one, and may be a `select`'s case. */
const NEEDS_ISOLATING = {
  ltr: /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/,
  rtl: /[^\p{L}\p{N}-]/u,
};

/** Keeps a name or a message in the other direction from reordering the sentence around it. */
export function isolating(t: Translate, language: string): Translate {
  const opposite = NEEDS_ISOLATING[directionOf(language)];
  const isolate = (value: PhraseValue): PhraseValue => {
    if (Array.isArray(value)) return value.map(isolate);
    if (typeof value === 'object')
      return { ...(value as Phrase), values: isolateAll((value as Phrase).values) };
    return typeof value === 'string' && opposite.test(value) ? `\u2068${value}\u2069` : value;
  };
  const isolateAll = (values: PhraseValues | undefined): PhraseValues | undefined =>
    values && Object.fromEntries(Object.entries(values).map(([name, value]) => [name, isolate(value)]));
  const translate = (text: string | Phrase, values?: PhraseValues): string =>
    typeof text === 'string' ? t(text, isolateAll(values)) : t(text.text, isolateAll(text.values));
  return Object.assign(translate, { language: t.language });
}
