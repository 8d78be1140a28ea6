import { open } from 'node:fs/promises';
import { describeSystemError } from '@turnsmith/command-line';
import { InputError, MAX_FILE_BYTES } from '@turnsmith/core';

const STANDARD_INPUT = '-';

function tooLarge(): InputError {
  return new InputError('too-large', 'The file is larger than the limit of 5 MB.');
}

/** A pipe or a device has no size to ask for, so reading stops as soon as it passes the limit. */
async function collect(source: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function readBytes(path: string): Promise<Uint8Array> {
  if (path === STANDARD_INPUT) return collect(process.stdin);
  const file = await open(path);
  try {
    if ((await file.stat()).size > MAX_FILE_BYTES) throw tooLarge();
    return await collect(file.createReadStream({ autoClose: false }));
  } finally {
    await file.close();
  }
}

/**
 * Reads a user's file (`-` is standard input) and hands its bytes to `parse`.
 * A fault in either step is thrown as an `InputError` that starts with the file's name.
 * @example
 * const record = await readUserFile(path, readRecord);
 */
export async function readUserFile<Value>(path: string, parse: (bytes: Uint8Array) => Value): Promise<Value> {
  try {
    return parse(await readBytes(path));
  } catch (error) {
    const name = path === STANDARD_INPUT ? 'standard input' : path || '""';
    if (error instanceof InputError) throw new InputError(error.code, `${name}: ${error.message}`);
    const cause = describeSystemError(error);
    throw cause ? new InputError('unreadable', `${name}: ${cause}`) : error;
  }
}
