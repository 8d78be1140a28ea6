import { counted, decodeText, InputError, MAX_FILE_BYTES, parseJson } from '@turnsmith/core';
import { reconcile } from './reconcile.js';
import type { SaveStore } from './save-store.js';
import { parseSave, type Save } from './save.js';
import { ARCHIVE_FORMAT } from './write-archive.js';

const MAX_ARCHIVE_BYTES = 200_000_000;

/** Looks only at the start of a file, in UTF-8 or UTF-16, so that a large file of another kind is never read. */
export async function isArchive(file: Blob): Promise<boolean> {
  return (await file.slice(0, 400).text()).replaceAll('\0', '').includes(`"${ARCHIVE_FORMAT}"`);
}

async function parse(file: Blob): Promise<unknown> {
  if (file.size > MAX_ARCHIVE_BYTES)
    throw new InputError('too-large', 'The file is larger than the limit of 200 MB.');
  if (file.size <= MAX_FILE_BYTES) return parseJson(decodeText(new Uint8Array(await file.arrayBuffer())));
  try {
    return JSON.parse(await file.text());
  } catch {
    throw new InputError('bad-archive', 'The file of games is damaged or cut off.');
  }
}

async function readArchive(file: Blob): Promise<{ id: string; save: unknown }[]> {
  const { version, saves } = Object(await parse(file)) as { version?: unknown; saves?: unknown };
  if (typeof version === 'number' && version > 1)
    throw new InputError(
      'newer-version',
      `It was written by a newer Turnsmith, in format version ${version}.`,
    );
  if (!Array.isArray(saves))
    throw new InputError('bad-archive', 'The file is damaged: "saves" must be a list.');
  return saves.map((each: unknown, index) => {
    const { id, save = null } = Object(each) as { id?: unknown; save?: unknown };
    if (typeof id === 'string' && /^[\w-]{1,64}$/.test(id)) return { id, save };
    throw new InputError('bad-archive', `The file is damaged: game ${index + 1} has no "id".`);
  });
}

function readable(value: unknown): Save | undefined {
  try {
    return parseSave(value);
  } catch {
    return undefined;
  }
}

/** Whether `later` is the game `earlier`, at the same move or further on. */
function continues(later: unknown, earlier: unknown): boolean {
  const [ahead, behind] = [readable(later), readable(earlier)];
  if (!ahead || !behind) return false;
  const [a, b] = [ahead, behind].map(({ record }) => JSON.stringify([record.game, record.setup]));
  return a === b && reconcile(ahead, [], behind).kind === 'follow';
}

/** Adds the games of an archive, and never takes a move from a game that is here. Says what it did. */
export async function importArchive(saves: SaveStore, file: Blob): Promise<string> {
  const games = await readArchive(file);
  const list = await saves.list();
  const here = new Map(list.readable.map(({ id, save }) => [id, save]));
  const revisions = new Set(list.readable.map(({ save }) => save.revision));
  const damaged = new Set(list.unreadable.map(({ stored }) => JSON.stringify(stored)));
  const isHere = (id: string, save: unknown): boolean =>
    revisions.has(readable(save)?.revision ?? '') ||
    continues(here.get(id), save) ||
    damaged.has(JSON.stringify(save));

  const fresh = games.filter(({ id, save }) => !isHere(id, save));
  for (const [done, { id, save }] of fresh.entries()) {
    await saves
      .put(id, save, (stored) => continues(save, stored))
      .catch((cause: unknown) => {
        throw new Error(`The browser’s storage took only ${done} of its ${fresh.length} games.`, { cause });
      });
  }
  const known = games.length - fresh.length;
  const added = `${counted(fresh.length, 'game was', 'games were')} imported.`;
  return known > 0 ? `${added} ${counted(known, 'was', 'were')} here already.` : added;
}
