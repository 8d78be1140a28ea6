import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Schema } from '../../src/storage/schema.js';

const DEBIAN = '/usr/lib/postgresql';

export async function freePort() {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

function findPrograms() {
  const packaged = existsSync(DEBIAN)
    ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin'))
    : [];
  const folders = [...packaged, ...(process.env.PATH ?? '').split(delimiter)];
  const found = folders.find((folder) =>
    ['initdb', 'pg_ctl'].every((name) => existsSync(join(folder, name))),
  );
  if (!found)
    throw new Error('This needs PostgreSQL’s initdb and pg_ctl. Install PostgreSQL, or put them on PATH.');
  return found;
}

/** PostgreSQL refuses to run as root. */
function owner() {
  const idOfNobody = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return process.getuid?.() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : null;
}

export async function inspectPostgres<Result>(url: string, look: (db: Kysely<Schema>) => Promise<Result>) {
  const db = new Kysely<Schema>({
    dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString: url }) }),
  });
  try {
    return await look(db);
  } finally {
    await db.destroy();
  }
}

/** A PostgreSQL of its own, in a temporary folder, on loopback. */
export async function startPostgres() {
  const [programs, user, port] = [findPrograms(), owner(), await freePort()];
  const folder = mkdtempSync(join(tmpdir(), 'turnsmith-postgres-'));
  if (user) chownSync(folder, user.uid, user.gid);
  const data = join(folder, 'data');
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(programs, program), ['-D', data, ...args], { ...user, cwd: folder });
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=${folder}`;
  const start = () => run('pg_ctl', 'start', '--wait', '-l', join(folder, 'log'), '-o', settings);
  const crash = () => run('pg_ctl', 'stop', '--wait', '-m', 'immediate');
  await run('initdb', '--auth=trust', '--username=turnsmith', '--encoding=UTF8', '--locale=C', '--no-sync');
  await start();
  const urlOf = (name: string) => `postgres://turnsmith@127.0.0.1:${port}/${name}`;
  let made = 0;
  const query = async (text: string) => {
    const client = new pg.Client(urlOf('postgres'));
    await client.connect();
    return client.query(text).finally(() => client.end());
  };
  return {
    start,
    crash,
    query,
    data,
    port,
    /** The folder that holds `data`, and belongs to PostgreSQL's user. */
    folder,
    user,
    async freshDatabase(options = '') {
      const name = `tables${++made}`;
      await query(`create database ${name} ${options}`);
      return urlOf(name);
    },
    async remove() {
      await crash().catch(() => {});
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
