import { dirname, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf } from '@turnsmith/core';

const PLACE = /(file:\/\/\S+?|(?<=\(|at |^)(?:\/|[A-Z]:\\).+?):(\d+)(?::\d+)?\)?$/gm;
const OWN_FOLDER = dirname(fileURLToPath(import.meta.url)) + sep;

/** The first place in a stack trace that is in a user's own code, as `bot.mjs:12`. */
export function placeIn(trace: string): string | undefined {
  for (const [, file, line] of trace.matchAll(PLACE)) {
    const path = file!.startsWith('file:') ? fileURLToPath(file!) : file!;
    if (path.startsWith(OWN_FOLDER) || path.includes(`${sep}node_modules${sep}`)) continue;
    const near = relative(process.cwd(), path);
    return `${near.startsWith('..') ? path : near}:${line}`;
  }
  return undefined;
}

/** An error's message, with the file and line that it came from. */
export function explainFault(error: unknown): string {
  const place = error instanceof Error ? placeIn(error.stack ?? '') : undefined;
  return place ? `${messageOf(error)} (${place})` : messageOf(error);
}
