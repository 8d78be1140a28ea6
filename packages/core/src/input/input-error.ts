import { english } from '../words/english.js';
import type { Phrase, PhraseValue } from '../words/phrase.js';

const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Replaces control codes and direction overrides with `�`, so that a user's text is safe in a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '\ufffd');
}

function printableValue(value: PhraseValue): PhraseValue {
  if (Array.isArray(value)) return value.map(printableValue);
  if (typeof value === 'object') return printablePhrase(value as Phrase);
  return typeof value === 'string' ? printable(value) : value;
}

function printablePhrase({ text, values }: Phrase): Phrase {
  const printables = Object.entries(values ?? {}).map(
    ([name, value]) => [name, printableValue(value)] as const,
  );
  return { text: printable(text), ...(values && { values: Object.fromEntries(printables) }) };
}

/** Something that a user brought is wrong. `message` is one printable line that names the place and the cause. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
  /** Stable, for programs. */
  readonly code: string;
  /** What `message` was worded from, if that was a phrase. */
  declare readonly phrase?: Phrase;

  constructor(code: string, message: string | Phrase) {
    super(printable(english(message)));
    this.code = code;
    if (typeof message !== 'string') this.phrase = printablePhrase(message);
  }
}
