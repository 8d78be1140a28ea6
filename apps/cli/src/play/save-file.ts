import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, parse, sep } from 'node:path';
import { describeSystemError, systemCodeOf } from '@turnsmith/command-line';
import { decodeText, InputError, parseRecord, writeRecord, type GameRecord } from '@turnsmith/core';

function statOf(path: string): fs.Stats | undefined {
  try {
    return fs.statSync(path);
  } catch {
    return undefined;
  }
}

/** Changes whenever anyone writes or replaces the file. */
function stampOf(path: string): string | null {
  const stat = statOf(path);
  return stat ? `${stat.ino} ${stat.size} ${stat.mtimeMs}` : null;
}

/** Creates `path`, or the first of `name-2.json`, `name-3.json`… that no one has. */
function claimFreeName(path: string): string {
  const { dir, name, ext } = parse(path);
  for (let number = 1; ; number++) {
    const candidate = number === 1 ? path : join(dir, `${name}-${number}${ext}`);
    try {
      fs.closeSync(fs.openSync(candidate, 'wx'));
      return candidate;
    } catch (error) {
      if (systemCodeOf(error) !== 'EEXIST') throw error;
    }
  }
}

function writeToDisk(path: string, text: string, mode: number | undefined): void {
  const file = fs.openSync(path, 'wx', mode);
  try {
    fs.writeFileSync(file, text);
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}

/**
 * Where one game is saved. It replaces only what it wrote itself or was given to continue: if the name is taken,
 * or another program has written the file since, the game moves to a free name beside it.
 */
export class SaveFile {
  #path: string;
  #stamp: string | null;

  private constructor(path: string, stamp: string | null) {
    this.#path = path;
    this.#stamp = stamp;
  }

  /** A new file in `folder`, named after the game and the time. It is made at the first save. */
  static fresh(game: string, folder: string = '.', now: Date = new Date()): SaveFile {
    const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
    const time = local.toISOString().slice(0, 16).replace('T', '-').replace(':', '');
    return new SaveFile(join(folder, `${game}-${time}.json`), null);
  }

  /** The file that the user named for a new game. Throws an `InputError` if it holds something already. */
  static named(path: string): SaveFile {
    const refuse = (cause: string): InputError =>
      new InputError('bad-save-file', `${path || '""'}: ${cause}`);
    const stat = statOf(path);
    if (path === '' || path.endsWith('/') || path.endsWith(sep) || (stat && !stat.isFile()))
      throw refuse('A game can only be saved in an ordinary file.');
    if (stat?.size) throw refuse('The file exists. Continue its game with --resume, or choose another name.');
    if (!statOf(dirname(path))?.isDirectory()) throw refuse('There is no such folder to save in.');
    return new SaveFile(path, stampOf(path));
  }

  /** The file that a game is resumed from, or `null` if it is a pipe or a device. */
  static continuing(path: string): SaveFile | null {
    return statOf(path)?.isFile() ? new SaveFile(path, stampOf(path)) : null;
  }

  get path(): string {
    return this.#path;
  }

  /** Whether the game is on disk, as of the last save that worked. */
  get exists(): boolean {
    return this.#stamp !== null && (statOf(this.#path)?.size ?? 0) > 0;
  }

  /** Saves the whole record or changes nothing. Returns the cause of a failure, or `null`. */
  save(record: GameRecord): string | null {
    try {
      // A file beyond the readers' limits must not replace one that still opens.
      this.#replace(decodeText(writeRecord(parseRecord(record))));
      return null;
    } catch (error) {
      if (error instanceof InputError) return error.message;
      const cause = describeSystemError(error);
      if (cause) return cause;
      throw error;
    }
  }

  #replace(text: string): void {
    const isOurs = this.#stamp !== null && this.#stamp === stampOf(this.#path);
    // A rename would replace a link, and would pass over a file's own write protection.
    const ours = isOurs ? fs.realpathSync(this.#path) : null;
    if (ours) fs.accessSync(ours, fs.constants.W_OK);
    const draft = join(dirname(ours ?? this.#path), `.turnsmith-${randomUUID()}.tmp`);
    try {
      writeToDisk(draft, text, ours ? statOf(ours)?.mode : undefined);
      fs.renameSync(draft, ours ?? (this.#path = claimFreeName(this.#path)));
    } catch (error) {
      fs.rmSync(draft, { force: true });
      throw error;
    }
    this.#stamp = stampOf(this.#path);
  }
}
