import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { tempFolder, until } from '../src/test-support/hosting.js';
import { inspectSqlite } from '../src/test-support/sqlite-file.js';
import { startHost } from './test-support/host-process.js';
import { playThrough } from './test-support/ordeal.js';

test('100 tables on one process finish through every fault, with no move lost or played twice', async () => {
  const database = join(tempFolder(), 'tables.db');
  const host = await startHost(database);
  const countEntries = () =>
    inspectSqlite(database, async (db) => (await db.selectFrom('moves').select('ply').execute()).length);
  // As on a full disk, the system refuses the server's every write.
  const limitFiles = (bytes: string) => execFileSync('prlimit', [`--pid=${host.pid()}`, `--fsize=${bytes}:`]);
  const met = await playThrough({
    seed: 12,
    urls: [host.url],
    inspect: (look) => inspectSqlite(database, look),
    faults: [
      () => host.killAfterNextCommit().then(host.start),
      async () => {
        limitFiles('0');
        await until(() => host.logged.some((line) => line.startsWith('database')));
        const stored = await countEntries();
        await sleep(1500);
        expect(await countEntries()).toBe(stored);
        limitFiles('unlimited');
      },
      () => host.kill().then(host.start),
    ],
  });
  console.log(met);
  expect([host.isAlive(), met.unsaved > 0]).toEqual([true, true]);
  expect(host.logged.filter((line) => line.includes('failed'))).toEqual([]);
});
