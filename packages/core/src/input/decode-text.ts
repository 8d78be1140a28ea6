import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { InputError } from './input-error.js';
import { checkSize, refuseDocument, utf8LengthOf, withoutFences, withPlainLineEnds } from './tidy-text.js';
import { phrase } from '../words/phrase.js';

/** Bytes in another encoding come out as U+FFFD or NUL. Such text is refused, so that no name or id is garbled. */
function decodeBytes(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  // A UTF-8 file may hold U+FFFD itself. Its text then has as many bytes as the file.
  const fault = text.search(utf8LengthOf(text) === bytes.length ? /\0/ : /[\0\ufffd]/);
  if (fault < 0) return text;
  const line = text.slice(0, fault).split(/\r\n?|\n/).length;
  throw new InputError(
    'bad-encoding',
    phrase(
      'Line {line}: the text is not UTF-8, or is damaged. Save the file as UTF-8 (in Excel, as “CSV UTF-8”).',
      { line },
    ),
  );
}

/**
 * Reads a file in UTF-8, or in UTF-16 with a byte order mark. Every kind of line end comes back as `\n`.
 * Throws an `InputError` for another encoding, and for more than `MAX_FILE_BYTES`.
 */
export function decodeText(file: string | Uint8Array): string {
  if (typeof file !== 'string' && !ArrayBuffer.isView(file))
    throw new InputError('not-a-file', 'There is no text or file to read.');
  checkSize(file);
  return decodeAnySize(file);
}

export function decodeAnySize(file: string | Uint8Array): string {
  return withPlainLineEnds(typeof file === 'string' ? file : decodeBytes(file));
}

/**
 * Reads a file as `decodeText` does, and blanks the lines of Markdown code fences, so that lines keep their numbers.
 * Throws an `InputError` that names an RTF, PDF or office file as such.
 */
export function unwrapText(file: string | Uint8Array): string {
  refuseDocument(file);
  return withoutFences(decodeText(file));
}
