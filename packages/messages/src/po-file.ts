import { decodeText, InputError, messageOf } from '@turnsmith/core';
import { po, type GetTextTranslation, type GetTextTranslations } from 'gettext-parser';

/** One message of a catalog. */
export interface PoEntry {
  readonly text: string;
  /** Empty if there is none yet. */
  readonly translation: string;
  /** A translator's tool marks a guess so. It is not used. */
  readonly isFuzzy: boolean;
  /** A translator's own notes. */
  readonly note?: string;
  /** The files that use it. */
  readonly places?: readonly string[];
}

export interface PoFile {
  readonly headers: Readonly<Record<string, string>>;
  readonly entries: readonly PoEntry[];
  /** Kept at the file's end, in case their English comes back or was only reworded. */
  readonly unused: readonly PoEntry[];
}

function entriesOf(byContext: GetTextTranslations['translations'] = {}): PoEntry[] {
  return Object.values(byContext)
    .flatMap((messages) => Object.values(messages))
    .filter(({ msgid }) => msgid !== '')
    .map(({ msgid, msgstr, comments }) => ({
      text: msgid,
      translation: msgstr[0] ?? '',
      isFuzzy: /\bfuzzy\b/.test(comments?.flag ?? ''),
      note: comments?.translator,
    }));
}

/** Throws an `InputError` that names the cause. */
export function readPo(file: string | Uint8Array): PoFile {
  const text = decodeText(file);
  try {
    const { headers, translations, obsolete } = po.parse(text, { validation: true });
    // A file with no header has none, whatever the parser's types say.
    return { headers: { ...headers }, entries: entriesOf(translations), unused: entriesOf(obsolete) };
  } catch (error) {
    throw new InputError('bad-catalog', messageOf(error));
  }
}

function tableOf(entries: readonly PoEntry[]): GetTextTranslations['translations'] {
  const messages = entries.map(
    ({ text, translation, isFuzzy, note, places }): [string, GetTextTranslation] => [
      // A text that is a whole number would otherwise be sorted to the front.
      `:${text}`,
      {
        msgid: text,
        msgstr: [translation],
        comments: { translator: note, reference: places?.join('\n'), flag: isFuzzy ? 'fuzzy' : undefined },
      },
    ],
  );
  return { '': Object.fromEntries(messages) };
}

/** With no folded lines and no line numbers, so that a change to the source changes little here. */
export function writePo(language: string, { headers, entries, unused }: PoFile): string {
  const table = {
    charset: 'utf-8',
    headers: { Language: language, ...headers, 'Content-Type': 'text/plain; charset=utf-8' },
    translations: tableOf(entries),
    obsolete: unused.length > 0 ? tableOf(unused) : undefined,
  };
  return `${po.compile(table, { foldLength: 0 }).toString().trimEnd()}\n`;
}
