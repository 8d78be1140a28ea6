import { execFileSync, spawn } from 'node:child_process';
import { chmodSync, chownSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { climb, ladder } from '@turnsmith/core/test-support/ladder';
import { sql } from 'kysely';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { openTableAdmin } from '../src/admin/table-admin.js';
import { device, startServer, twoAt, until } from '../src/test-support/hosting.js';
import { open } from '../src/test-support/storage-suite.js';
import { freePort, inspectPostgres, startPostgres } from './test-support/postgres.js';

const postgres = await startPostgres();
afterAll(() => postgres.remove());

/** Two processes, so that the notices are needed too. */
async function expectAGameOn(database: string, name = 'North') {
  const [one, other] = await Promise.all([startServer({ database }), startServer({ database })]);
  const { table, north, south } = await twoAt(
    one.url,
    ladder,
    { setup: { top: 2 }, seats: [{ name }, null] },
    other.url,
  );
  await until(() => north.session.info.seats[1]?.connected);
  await north.move(climb(2));
  expect([(await south.run).winners, south.session.info.seats[0]?.name]).toEqual([[0], name]);
  return { table, url: one.url };
}

test('PgBouncer in session mode, with its default settings, will do', async () => {
  const database = new URL(await postgres.freshDatabase());
  const [port, settings, users] = [
    await freePort(),
    join(postgres.folder, 'pgbouncer.ini'),
    join(postgres.folder, 'users'),
  ];
  writeFileSync(users, '"turnsmith" ""\n');
  const lines = [
    '[databases]',
    `* = host=127.0.0.1 port=${postgres.port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
  ];
  lines.push(`listen_port = ${port}`, 'unix_socket_dir =', 'auth_type = trust', `auth_file = ${users}`);
  writeFileSync(settings, lines.join('\n') + '\n');
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const pooler = spawn('pgbouncer', [settings], { ...postgres.user, env });
  onTestFinished(() => void pooler.kill('SIGKILL'));
  let printed = '';
  pooler.stderr.on('data', (text) => (printed += text));
  await until(() => printed.includes('process up'));
  database.port = String(port);
  await expectAGameOn(database.href);
  expect(printed).toContain('login attempt');
});

test('two schemas of one database, with owners of their own, know nothing of each other', async () => {
  const database = await postgres.freshDatabase();
  const [red, blue] = ['red', 'blue'].map((user) => database.replace('turnsmith@', `${user}@`)) as [
    string,
    string,
  ];
  for (const user of ['red', 'blue'])
    await inspectPostgres(database, (db) =>
      sql.raw(`create role ${user} login; create schema authorization ${user}`).execute(db),
    );
  await expectAGameOn(database);
  const { store } = await open(blue);
  const heard: string[] = [];
  await store.bus!.listen({
    onMove: (table) => heard.push(table),
    onMessage: (text) => heard.push(text),
    onResumed() {},
  });
  const { table } = await expectAGameOn(red);
  await store.append({ table: 'own', ply: 0, entry: '{}' });
  await until(() => heard.length > 0);
  expect(heard).toEqual(['own']);
  expect(await device((await startServer({ database: blue })).url).describeTables([{ table }])).toEqual([
    null,
  ]);
});

test('a schema that does not exist is named as the cause', async () => {
  const database = `${await postgres.freshDatabase()}?options=-csearch_path%3Dnowhere`;
  await expect(startServer({ database })).rejects.toThrow('Create the schema first');
});

test.each(['LATIN1', 'SQL_ASCII'])('a database in %s holds any name', async (encoding) => {
  const database = await postgres.freshDatabase(`encoding '${encoding}' template template0`);
  await expectAGameOn(database, 'Łucja 🎲');
  const admin = await openTableAdmin(database);
  onTestFinished(() => admin.close());
  expect(await admin.eraseName('Łucja 🎲')).toBe(1);
});

test('a commit is on the disk even where the database would not wait for that', async () => {
  const database = await postgres.freshDatabase();
  await postgres.query(`alter database ${new URL(database).pathname.slice(1)} set synchronous_commit = off`);
  const { db } = (await open(database)).store.backend;
  expect((await sql`show synchronous_commit`.execute(db)).rows).toEqual([{ synchronous_commit: 'on' }]);
});

test('with a certificate of one’s own, the refusal says what to do, and that works', async () => {
  const [key, certificate] = [join(postgres.data, 'server.key'), join(postgres.data, 'server.crt')];
  const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost'];
  execFileSync(
    'openssl',
    ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', certificate, ...subject],
    { stdio: 'ignore' },
  );
  chmodSync(key, 0o600);
  if (postgres.user) chownSync(key, postgres.user.uid, postgres.user.gid);
  await postgres.query('alter system set ssl = on');
  await postgres.crash().then(postgres.start);
  const database = (await postgres.freshDatabase()).replace('127.0.0.1', 'localhost');
  await expect(startServer({ database: `${database}?sslmode=require` })).rejects.toThrow(
    /sslrootcert=FILE.*sslmode=no-verify/,
  );
  await expectAGameOn(`${database}?sslmode=verify-full&sslrootcert=${certificate}`);
  await expectAGameOn(`${database}?sslmode=no-verify`);
});
