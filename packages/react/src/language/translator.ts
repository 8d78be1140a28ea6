// Loaded only for a language other than English.
import { setupI18n, type Messages } from '@lingui/core';
import {
  english,
  listIn,
  messageIdOf,
  type Phrase,
  type PhraseValue,
  type PhraseValues,
  type Translate,
} from '@turnsmith/core';
import { PSEUDO_LANGUAGE, type Catalog } from './translations.js';

/** Only such a value can be a case of a `select`. */
const WORD = /^[\p{L}\p{N}-]+$/u;
const ACCENTS: Readonly<Record<string, string>> = { a: 'á', e: 'é', i: 'í', o: 'ó', u: 'ú' };
const PSEUDO_GROWTH = 0.4;

/** In brackets, so that a test can tell it from text that no catalog has. The filler can wrap as words do. */
function pseudo(worded: string): string {
  const filler = '~'
    .repeat(Math.max(0, Math.ceil(worded.length * PSEUDO_GROWTH) - 2))
    .replaceAll(/~{7}~/g, '~~~~~~~ ');
  return `⟦${worded.replaceAll(/[aeiou]/g, (vowel) => ACCENTS[vowel]!)}${filler.length > 3 ? ' ' : ''}${filler}⟧`;
}

/** Of two catalogs that have a text, the earlier one is used. */
export function createTranslator(language: string, catalogs: readonly Catalog[]): Translate {
  const messages = Object.assign({}, ...catalogs.toReversed()) as Messages;
  const i18n = setupI18n({ locale: language, messages: { [language]: messages } });
  const isPseudo = language === PSEUDO_LANGUAGE;

  function wordValue(value: PhraseValue): string | number {
    if (Array.isArray(value))
      return listIn(
        t.language,
        value.map((item) => String(wordValue(item))),
      );
    if (typeof value === 'object') return t(value as Phrase);
    return typeof value === 'number' ? value : String(value);
  }

  function fill(id: string, values: PhraseValues): string {
    // Lingui reads escapes in what it has put together, and looks a case up on a plain object. So it sees only words.
    const kept: string[] = [];
    const safe = Object.entries(values).map(([name, value]) => {
      const worded = wordValue(value);
      const isSafe = typeof worded === 'number' || (WORD.test(worded) && !(worded in {}));
      return [name, isSafe ? worded : `\uf8f0${kept.push(worded) - 1}\uf8f1`] as const;
    });
    return i18n
      ._(id, Object.fromEntries(safe))
      .replaceAll(/\uf8f0(\d+)\uf8f1/g, (_, index: string) => kept[Number(index)]!);
  }

  function translate(text: string | Phrase, values?: PhraseValues): string {
    if (typeof text !== 'string') return translate(text.text, text.values);
    const id = messageIdOf(text);
    const known = Object.hasOwn(messages, id) ? messages[id] : undefined;
    if (known !== undefined && !isPseudo) {
      if (typeof known === 'string') return known;
      if (values) return fill(id, values);
    }
    const worded = values && Object.entries(values).map(([name, value]) => [name, wordValue(value)] as const);
    const inEnglish = english(text, worded && Object.fromEntries(worded));
    return known !== undefined && isPseudo ? pseudo(inEnglish) : inEnglish;
  }

  const t: Translate = Object.assign(translate, { language: isPseudo ? 'en' : language });
  return t;
}
