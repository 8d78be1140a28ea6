import { InputError } from './input-error.js';
import { phrase } from '../words/phrase.js';

/** The largest file that any reader takes, in bytes: 5 MB. Check a file's size against it before reading. */
export const MAX_FILE_BYTES: number = 5_000_000;

/** Not through TextEncoder, which some test environments lack. Each half of a surrogate pair counts two. */
export function utf8LengthOf(text: string): number {
  let bytes = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    const isSurrogate = unit >= 0xd800 && unit <= 0xdfff;
    if (unit >= 0x80) bytes += unit < 0x800 || isSurrogate ? 1 : 2;
  }
  return bytes;
}

function isTooLarge(file: string | Uint8Array): boolean {
  if (file.length > MAX_FILE_BYTES) return true;
  return typeof file === 'string' && utf8LengthOf(file) > MAX_FILE_BYTES;
}

export function checkSize(file: string | Uint8Array): void {
  if (isTooLarge(file)) throw new InputError('too-large', 'The file is larger than the limit of 5 MB.');
}

const MARKDOWN_FENCE = /^[^\S\n]*(?:`{3,}|~{3,})[a-z]*[^\S\n]*$/gim;

/** What people save in place of plain text, by the first characters of such a file. */
const DOCUMENTS: readonly (readonly [opening: string, name: string])[] = [
  ['{\\rtf', /* @translate */ 'a rich text (RTF) file'],
  ['%PDF-', /* @translate */ 'a PDF'],
  ['PK\u0003\u0004', /* @translate */ 'an office document or a ZIP archive'],
  ['ÐÏ\u0011à', /* @translate */ 'an office document'],
];

/** Looks at the bytes, since most documents cannot be decoded as text. */
export function refuseDocument(file: string | Uint8Array): void {
  const start = ArrayBuffer.isView(file) ? String.fromCharCode(...file.subarray(0, 8)) : String(file);
  const [, name] = DOCUMENTS.find(([opening]) => start.startsWith(opening)) ?? [];
  if (name)
    throw new InputError(
      'not-plain-text',
      phrase('This is {kind}, not plain text. Save it as plain text.', { kind: phrase(name) }),
    );
}

export function withPlainLineEnds(text: string): string {
  return text.replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n');
}

export function withoutFences(text: string): string {
  return text.replace(MARKDOWN_FENCE, '');
}

/** Does for a string what `unwrapText` does for a file. A program that uses only this bundles no decoder. */
export function tidyText(text: string): string {
  checkSize(text);
  refuseDocument(text);
  return withoutFences(withPlainLineEnds(text));
}
