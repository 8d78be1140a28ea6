import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, open, rename, rm, writeFile, type FileHandle } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describeSystemError, systemCodeOf } from '@turnsmith/command-line';
import { InputError, messageOf } from '@turnsmith/core';
import { isPostgres, nameOfDatabase } from '../storage/store.js';

/** A backup holds every name and every deal. */
const OWNER_ONLY = 0o600;
const BUSY_MS = 10_000;

/** SQLite's own backup starts again at each outside write. `vacuum into` reads one snapshot, and blocks no writer. */
async function copySqlite(database: string, file: string): Promise<void> {
  const { default: Database } = await import('libsql');
  const source = new Database(database);
  try {
    source.exec(`pragma busy_timeout = ${BUSY_MS}`);
    if (!source.prepare("select 1 from sqlite_schema where name = 'moves'").get())
      throw new Error('It is not a database of Turnsmith’s.');
    source.prepare('vacuum into ?').run([file]);
  } finally {
    source.close();
  }
}

/** Rewrites the server's URL for libpq. The password is taken out, since anyone can read a process's arguments. */
function forLibpq(database: string): { readonly url: string; readonly password: string } {
  // Not `URL`, which refuses a user without a host, as for a Unix socket.
  const [address = '', query] = database.split(/\?(.*)/s);
  const credentials = /^([^/]+\/\/[^:/]*):([^/]*)(?=@)/;
  const settings = new URLSearchParams(query);
  const password = settings.get('password') ?? decodeURIComponent(credentials.exec(address)?.[2] ?? '');
  settings.delete('password');
  if (settings.get('sslmode') === 'no-verify') settings.set('sslmode', 'require');
  return {
    url: `${address.replace(credentials, '$1')}?${String(settings).replaceAll('+', '%20')}`,
    password,
  };
}

async function dumpPostgres(database: string, file: FileHandle, signal: AbortSignal): Promise<void> {
  const { url, password } = forLibpq(database);
  const dump = spawn('pg_dump', ['--format=custom', '--no-password', `--dbname=${url}`], {
    env: password ? { ...process.env, PGPASSWORD: password } : process.env,
    stdio: ['ignore', file.fd, 'pipe'],
    signal,
  });
  try {
    const [[status], complaint] = await Promise.all([once(dump, 'close'), text(dump.stderr!)]);
    if (status !== 0) throw new Error(complaint.trim().replaceAll(/\s+/g, ' '));
  } catch (error) {
    if (systemCodeOf(error) !== 'ENOENT') throw error;
    throw new Error('It needs pg_dump. Install PostgreSQL’s client programs, and put them on PATH.');
  }
}

function alreadyThere(target: string): InputError {
  return new InputError('backup-exists', `${target} exists already. Give the backup a new name.`);
}

/** Writes into a private folder beside `target`, and gives the file its name only once it is whole and on the disk. */
async function writeBackup(database: string, target: string, signal: AbortSignal): Promise<void> {
  const folder = await mkdtemp(join(dirname(target), `.${basename(target)}.partial-`));
  try {
    const partial = join(folder, 'backup');
    const file = await open(partial, 'wx', OWNER_ONLY);
    try {
      await (isPostgres(database) ? dumpPostgres(database, file, signal) : copySqlite(database, partial));
      await file.sync();
    } finally {
      await file.close();
    }
    signal.throwIfAborted();
    // Claims the name, since a rename would replace a file that has appeared meanwhile.
    await writeFile(target, '', { flag: 'wx', mode: OWNER_ONLY });
    await rename(partial, target);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Copies a database, as of one moment, while servers use it. If it fails or is aborted, it leaves no file. */
export async function backUp(database: string, target: string, signal: AbortSignal): Promise<void> {
  const source = nameOfDatabase(database);
  if (!isPostgres(database) && !existsSync(database))
    throw new InputError('no-database', `There is no database at ${source}. Name it with --database.`);
  if (target.trim() === '') throw new InputError('backup-failed', 'The backup’s name is empty.');
  if (existsSync(target)) throw alreadyThere(target);
  try {
    await writeBackup(database, target, signal);
  } catch (error) {
    if (systemCodeOf(error) === 'EEXIST') throw alreadyThere(target);
    const cause = signal.aborted ? 'It was interrupted.' : (describeSystemError(error) ?? messageOf(error));
    throw new InputError('backup-failed', `${source} could not be backed up to ${target}: ${cause}`);
  }
}
