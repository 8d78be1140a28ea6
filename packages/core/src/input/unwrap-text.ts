import { decodeText } from './decode-text.js';
import { InputError } from './input-error.js';

const MARKDOWN_FENCE = /^[^\S\n]*(?:`{3,}|~{3,})[a-z]*[^\S\n]*$/gim;

/** What people save in place of plain text, by the first characters of such a file. */
const DOCUMENTS: readonly (readonly [opening: string, name: string])[] = [
  ['{\\rtf', 'a rich text (RTF) file'],
  ['%PDF-', 'a PDF'],
  ['PK\u0003\u0004', 'an office document or a ZIP archive'],
  ['ÐÏ\u0011à', 'an office document'],
];

/**
 * Reads a file as `decodeText` does, and blanks the lines of Markdown code fences, so that lines keep their numbers.
 * Throws an `InputError` that names an RTF, PDF or office file as such.
 */
export function unwrapText(file: string | Uint8Array): string {
  const text = decodeText(file);
  const [, name] = DOCUMENTS.find(([opening]) => text.startsWith(opening)) ?? [];
  if (name) throw new InputError('not-plain-text', `This is ${name}, not plain text. Save it as plain text.`);
  return text.replace(MARKDOWN_FENCE, '');
}
