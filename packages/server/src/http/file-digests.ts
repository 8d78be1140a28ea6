import { createHash } from 'node:crypto';
import { createReadStream, type Stats } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import { inlineSourcesOf, type Sources } from './content-policy.js';

/** What the headers of a file take from its content. */
export interface Digest {
  /** The `versionOf` the file that was read. */
  readonly version: string;
  readonly etag: string;
  readonly inline: Sources;
}

/** Changes whenever the file is written or replaced, also by a copy that keeps its time and size. */
export function versionOf({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  return [ino, size, mtimeMs, ctimeMs].join();
}

async function readDigest(file: string, version: string): Promise<Digest> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file)) hash.update(chunk as Buffer);
  const inline = /\.html?$/i.test(file) ? inlineSourcesOf(await readFile(file, 'utf8')) : {};
  // Weak, since it stands for the file in every encoding.
  return { version, etag: `W/"${hash.digest('base64url')}"`, inline };
}

/** Reads each version of a file once. */
export class FileDigests {
  readonly #byFile = new Map<string, { readonly version: string; readonly digest: Promise<Digest> }>();

  /** Rejects unless `path` is a file that can be read. */
  async of(path: string): Promise<Digest> {
    const file = await realpath(path);
    const stats = await stat(file);
    if (!stats.isFile()) throw new Error(`${file} is not a file.`);
    const version = versionOf(stats);
    const known = this.#byFile.get(file);
    if (known?.version === version) return known.digest;
    const digest = readDigest(file, version);
    this.#byFile.set(file, { version, digest });
    digest.catch(() => this.#byFile.delete(file));
    return digest;
  }
}
