import { decodeText, InputError, MAX_FILE_BYTES, parseJson, phrase, type Phrase } from '@turnsmith/core';
import { KnownGames, storeArrival, type Arrival } from './known-games.js';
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
      phrase('It was written by a newer Turnsmith, in format version {version}.', { version }),
    );
  if (!Array.isArray(saves))
    throw new InputError('bad-archive', 'The file is damaged: "saves" must be a list.');
  return saves.map((each: unknown, index) => {
    const { id, save = null } = Object(each) as { id?: unknown; save?: unknown };
    if (typeof id === 'string' && /^[\w-]{1,64}$/.test(id)) return { id, save };
    throw new InputError(
      'bad-archive',
      phrase('The file is damaged: game {number} has no "id".', { number: index + 1 }),
    );
  });
}

function readable(value: unknown): Save | undefined {
  try {
    return parseSave(value);
  } catch {
    return undefined;
  }
}

function reportOf(kinds: readonly Arrival['kind'][]): Phrase[] {
  const count = (...wanted: Arrival['kind'][]): number =>
    kinds.filter((kind) => wanted.includes(kind)).length;
  const [movedOn, split, here] = [count('moved-on'), count('split'), count('here')];
  return [
    phrase('{count, plural, one {# game was} other {# games were}} imported.', {
      count: kinds.length - here,
    }),
    movedOn > 0 &&
      phrase('{count, plural, one {# has} other {# have}} moved on from what was here.', { count: movedOn }),
    split > 0 &&
      phrase('{count, plural, one {# has} other {# have}} split off from a game here, which is kept too.', {
        count: split,
      }),
    here > 0 && phrase('{count, plural, one {# was} other {# were}} here already.', { count: here }),
  ].filter((sentence) => sentence !== false);
}

/** Adds the games of an archive, and never takes a move from a game that is here. Says what it did. */
export async function importArchive(saves: SaveStore, file: Blob): Promise<Phrase[]> {
  const games = await readArchive(file);
  const list = await saves.list();
  const damaged = new Set(list.unreadable.map(({ stored }) => JSON.stringify(stored)));
  const known = new KnownGames(
    list.readable,
    games.flatMap(({ save }) => readable(save) ?? []),
  );
  const arriving = games.map(({ id, save: value }) => {
    const save = readable(value);
    const isDamagedHere = damaged.size > 0 && damaged.has(JSON.stringify(value));
    const arrival: Arrival = isDamagedHere
      ? { kind: 'here', id }
      : save
        ? known.place(save)
        : { kind: 'new' };
    return { id, value, save, arrival };
  });

  const fresh = arriving.filter(({ arrival }) => arrival.kind !== 'here');
  for (const [done, { id, value, save, arrival }] of fresh.entries()) {
    const storing = save
      ? storeArrival(saves, id, value as Save, arrival)
      : saves.put(id, value, () => false);
    await storing.catch((cause: unknown) => {
      throw Object.assign(
        new InputError(
          'not-stored',
          phrase('The browser’s storage took only {done} of its {count} games.', {
            done,
            count: fresh.length,
          }),
        ),
        { cause },
      );
    });
  }
  return reportOf(arriving.map(({ arrival }) => arrival.kind));
}
