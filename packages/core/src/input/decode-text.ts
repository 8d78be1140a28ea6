import { InputError } from './input-error.js';

/** The largest file that any reader takes, in bytes: 5 MB. Check a file's size against it before reading. */
export const MAX_FILE_BYTES: number = 5_000_000;

/** Not through TextEncoder, which some test environments lack. Each half of a surrogate pair counts two. */
function utf8LengthOf(text: string): number {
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

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // Without a byte order mark, an opening ASCII character gives UTF-16 away.
  if (first && second === 0) return 'utf-16le';
  if (first === 0 && second) return 'utf-16be';
  return 'utf-8';
}

function decodeBytes(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    if (encoding !== 'utf-8')
      throw new InputError('bad-encoding', 'The file is cut off or damaged UTF-16 text.');
    // Without `stream`, some versions of Node read it as Latin-1, and lose `’` and `…`.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/**
 * Reads a file as people save it: UTF-8, UTF-16 or Windows-1252, with or without a byte order mark.
 * Every kind of line end comes back as `\n`. Throws an `InputError` for more than `MAX_FILE_BYTES`.
 */
export function decodeText(file: string | Uint8Array): string {
  if (typeof file !== 'string' && !ArrayBuffer.isView(file))
    throw new InputError('not-a-file', 'There is no text or file to read.');
  if (isTooLarge(file)) throw new InputError('too-large', 'The file is larger than the limit of 5 MB.');
  return decodeAnySize(file);
}

export function decodeAnySize(file: string | Uint8Array): string {
  const text = typeof file === 'string' ? file : decodeBytes(file);
  return text.replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n');
}
