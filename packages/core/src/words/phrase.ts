/** A text stays as it is, a phrase is worded too, and a list is joined with “and”. */
export type PhraseValue = string | number | boolean | Phrase | readonly PhraseValue[];

/** The values of a phrase's placeholders, by name. */
export type PhraseValues = Readonly<Record<string, PhraseValue>>;

/** Words that are yet to be put into a language: English in ICU's syntax, and its values. It is JSON, so it can travel. */
export interface Phrase {
  readonly text: string;
  readonly values?: PhraseValues;
}

/** Puts English into one language. A text that comes without values is taken literally, braces and all. */
export interface Translate {
  (text: string | Phrase, values?: PhraseValues): string;
  /** Its BCP 47 tag, for `Intl`. */
  readonly language: string;
}

/**
 * Marks English to be translated wherever it is shown.
 * @example
 * refuse('too-poor', phrase('A road costs {cost, plural, one {# coin} other {# coins}}.', { cost }));
 */
export function phrase(text: string, values?: PhraseValues): Phrase {
  return values ? { text, values } : { text };
}

/** Joins as a reader of the language expects, with no comma before an English “and”. */
export function listIn(
  language: string,
  items: readonly string[],
  type: 'conjunction' | 'disjunction' = 'conjunction',
): string {
  return new Intl.ListFormat(language === 'en' ? 'en-GB' : language, { type }).format(items);
}
