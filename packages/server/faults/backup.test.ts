import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { device, startServer, tempFolder, until } from '../src/test-support/hosting.js';
import { runCommand, startCommand, startServing } from '../src/test-support/server-command.js';
import { keepBusy, NO_RATE_LIMITS } from './test-support/busy-tables.js';
import { inspectPostgres, startPostgres } from './test-support/postgres.js';

const MANUAL = readFileSync(new URL('../../../docs/hosting.md', import.meta.url), 'utf8');

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.remove());

/** Runs the manual's shell block that has `word` in it. */
function followManual(word: string, cwd: string, database: string) {
  const blocks = Array.from(MANUAL.matchAll(/```sh\n([^`]+)```/g), ([, block]) => block!);
  const env = { ...process.env, TURNSMITH_DATABASE: database };
  execFileSync('sh', ['-ec', blocks.find((block) => block.includes(word))!], { cwd, env });
}

test.each([
  ['SQLite', 'backup.db', 'tables.db-wal'],
  ['PostgreSQL', 'backup.dump', 'pg_restore'],
])('a busy server on %s is backed up, and restored as the manual says', async (engine, name, restoring) => {
  const folder = tempFolder();
  const database = engine === 'SQLite' ? join(folder, 'tables.db') : await postgres.freshDatabase();
  const start = () => startServing(['--port', '0', '--database', database, ...NO_RATE_LIMITS]);
  const server = await start();
  const tables = keepBusy(server.url, 20);
  await until(() => tables.finished.length >= 40);

  const [before, movesBefore] = [[...tables.finished], tables.moves()];
  const backup = join(folder, name);
  expect(await runCommand(['backup', backup, '--database', database])).toMatchObject({
    status: 0,
    stderr: '',
  });
  expect(tables.moves()).toBeGreaterThan(movesBefore);
  expect(statSync(backup).mode & 0o777).toBe(0o600);
  expect(readdirSync(folder).filter((file) => file.includes('backup'))).toEqual([name]);
  await tables.finish();
  const later = await device(server.url).createTable({ game: 'ladder', seats: [{ name: 'Late' }, null] });
  server.child.kill('SIGKILL');
  await server.ended;

  followManual(restoring, folder, database);
  const [lost, ...kept] = await device((await start()).url).describeTables([later, ...before]);
  expect(lost).toBeNull();
  expect(kept).toMatchObject(before.map(() => ({ status: 'over' })));
});

async function sqliteDatabase() {
  const { database, host } = await startServer();
  await host.close();
  return database;
}

test('pg_dump takes a password and a schema from a URL that the server takes', async () => {
  const url = await postgres.freshDatabase();
  await postgres.query(`create role guarded superuser login password 'p@ss:/ word'`);
  const rules = join(postgres.data, 'pg_hba.conf');
  writeFileSync(rules, `host all guarded 127.0.0.1/32 scram-sha-256\n${readFileSync(rules, 'utf8')}`);
  await postgres.query('select pg_reload_conf()');
  const backUp = (password: string) => {
    const database = url.replace('turnsmith@', `guarded:${encodeURIComponent(password)}@`);
    const flag = `--database=${database}?options=-c+search_path=public`;
    return runCommand(['backup', join(tempFolder(), 'backup.dump'), flag]);
  };
  expect(await backUp('p@ss:/ word')).toMatchObject({ status: 0, stderr: '' });
  expect((await backUp('wrong')).stderr).toContain('password authentication failed');
});

test('a file that exists is left as it is', async () => {
  const [database, file] = [await sqliteDatabase(), join(tempFolder(), 'backup.db')];
  writeFileSync(file, 'Yesterday');
  const { status, stderr } = await runCommand(['backup', file, '--database', database]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('exists already')]);
  expect(readFileSync(file, 'utf8')).toBe('Yesterday');
});

test('a backup that cannot be made says why, and leaves no file anywhere', async () => {
  const [sources, targets, database] = [tempFolder(), tempFolder(), await sqliteDatabase()];
  const complaintOf = async (source: string, target = join(targets, 'backup'), env = {}) => {
    const { status, stderr } = await runCommand(['backup', target, '--database', source], env);
    expect([status, readdirSync(targets)]).toEqual([1, []]);
    return stderr;
  };
  expect(await complaintOf(join(sources, 'tabels.db'))).toContain('There is no database at');
  expect(readdirSync(sources)).toEqual([]);
  writeFileSync(join(sources, 'empty.db'), '');
  expect(await complaintOf(join(sources, 'empty.db'))).toContain('not a database of Turnsmith’s');
  copyFileSync(import.meta.filename, join(sources, 'notes.txt'));
  expect(await complaintOf(join(sources, 'notes.txt'))).toContain('not a database');
  expect(await complaintOf(database, join(targets, 'no/folder'))).toContain('no such file or folder');

  const url = (await postgres.freshDatabase()).replace('@', ':hunter2@');
  expect(await complaintOf(url, undefined, { PATH: sources })).toContain('It needs pg_dump');
  const missing = await complaintOf(`${url}0?password=hunter2`);
  expect([missing.includes('does not exist'), missing.includes('hunter2')]).toEqual([true, false]);
});

test('a full disk leaves no half file', async () => {
  const [database, folder] = [await sqliteDatabase(), tempFolder()];
  const { child, ended } = startCommand(['backup', join(folder, 'backup.db'), '--database', database]);
  execFileSync('prlimit', [`--pid=${child.pid}`, '--fsize=8192:']);
  expect(await ended).toMatchObject({ status: 1, stderr: expect.stringContaining('could not be backed up') });
  expect(readdirSync(folder)).toEqual([]);
});

test('a backup is private while it is written, and Ctrl-C leaves nothing of it', async () => {
  const [database, folder] = [await postgres.freshDatabase(), tempFolder()];
  await (await startServer({ database })).host.close();
  await inspectPostgres(database, (db) =>
    db.transaction().execute(async (transaction) => {
      // pg_dump waits for this lock.
      await sql`lock table moves`.execute(transaction);
      const { child, ended } = startCommand(['backup', join(folder, 'backup.dump'), '--database', database]);
      const partial = join(folder, await until(() => readdirSync(folder)[0]), 'backup');
      await until(() => existsSync(partial));
      expect(statSync(partial).mode & 0o777).toBe(0o600);
      child.kill('SIGINT');
      expect(await ended).toMatchObject({ status: 1, stderr: expect.stringContaining('interrupted') });
    }),
  );
  expect(readdirSync(folder)).toEqual([]);
});
