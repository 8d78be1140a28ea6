import { InputError, parseRecord, type GameRecord } from '@turnsmith/core';
import { GAME_IDS } from '../games/catalog.js';

export const SAVE_FORMAT = 'turnsmith-save';

/** A game, with what the menu shows of it without loading its rules. */
export interface Progress {
  readonly finished: boolean;
  readonly summary: string;
  readonly record: GameRecord;
}

/** The stored format. Every later version must read it. */
export interface Save extends Progress {
  readonly format: 'turnsmith-save';
  readonly version: 1;
  /** Changes with each write, so that a tab can tell that another has written. */
  readonly revision: string;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
}

export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => (byte % 36).toString(36)).join('');
}

export function createSave({ finished, summary, record }: Progress): Save {
  return {
    format: SAVE_FORMAT,
    version: 1,
    revision: randomId(),
    savedAt: Date.now(),
    finished,
    summary,
    record,
  };
}

/** Checks the shape of a stored value, or throws an `InputError`. Moves are verified when the game is opened. */
export function parseSave(value: unknown): Save {
  const { format, version, revision, savedAt, finished, summary, record } = Object(value) as Partial<
    Record<keyof Save, unknown>
  >;
  if (format !== SAVE_FORMAT) throw new InputError('bad-save', 'What is stored is not a saved game.');
  if (typeof version === 'number' && version > 1) {
    throw new InputError('newer-version', `It was saved by a newer Turnsmith, in format version ${version}.`);
  }
  const isWhole =
    version === 1 &&
    typeof revision === 'string' &&
    typeof savedAt === 'number' &&
    !Number.isNaN(new Date(savedAt).getTime()) &&
    typeof finished === 'boolean' &&
    typeof summary === 'string';
  if (!isWhole)
    throw new InputError('bad-save', 'The save is damaged: one of its fields is missing or wrong.');
  return {
    format,
    version,
    revision,
    savedAt,
    finished,
    summary,
    record: parseRecord(record, { games: GAME_IDS }),
  };
}
