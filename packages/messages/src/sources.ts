import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { extract } from './extract.js';

/** All that a project says: the files of each text, in the order of the source. */
export interface Messages {
  readonly places: Map<string, string[]>;
  readonly faults: string[];
}

const SOURCE = /\.[cm]?[jt]sx?$/;
const NOT_SHOWN = /\.(test|spec|test-d|d)\.\w+$|(^|[\\/])(node_modules|test-support)[\\/]/;

/** The source files in a folder, or the one that `path` names. */
export function sourcesIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter((name) => SOURCE.test(name) && !NOT_SHOWN.test(name))
    .toSorted()
    .map((name) => join(path, name));
}

export function addTexts({ places }: Messages, place: string, texts: readonly string[]): void {
  for (const text of texts) places.set(text, [...new Set([...(places.get(text) ?? []), place])]);
}

/** Files are named from `root`. */
export function messagesIn(root: string, files: readonly string[]): Messages {
  const messages: Messages = { places: new Map(), faults: [] };
  for (const file of files) {
    const place = relative(root, file).replaceAll(sep, '/');
    const { texts, faults } = extract(readFileSync(file, 'utf8'), place);
    addTexts(messages, place, texts);
    messages.faults.push(...faults.map((fault) => `${place}:${fault}`));
  }
  return messages;
}
