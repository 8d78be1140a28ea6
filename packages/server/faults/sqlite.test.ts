import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { bazaar, bid } from '@turnsmith/core/test-support/bazaar';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { sit, tempFolder, twoAt, until } from '../src/test-support/hosting.js';
import { inspectSqlite } from '../src/test-support/inspect.js';
import { faultyDisk, type DiskFault } from './test-support/faulty-disk.js';
import { startHost } from './test-support/host-process.js';
import { playThrough } from './test-support/ordeal.js';

async function start() {
  const database = join(tempFolder(), 'tables.db');
  const disk = faultyDisk(database);
  const host = await startHost(database, disk.env);
  const health = async () => (await fetch(`${host.url}/api/health`)).status;
  return { database, disk, host, health };
}

test('100 tables on one process finish through every fault, with no move lost or played twice', async () => {
  const { database, disk, host, health } = await start();
  const countEntries = () =>
    inspectSqlite(database, async (db) => (await db.selectFrom('moves').select('ply').execute()).length);
  const expectNothingStored = async () => {
    await until(async () => (await health()) === 503);
    const stored = await countEntries();
    await sleep(1500);
    expect(await countEntries()).toBe(stored);
  };
  /** A commit that was only believed shows when the process dies some moves later. */
  const thenKill = async () => {
    const stored = await countEntries();
    await until(async () => (await countEntries()) > stored + 20);
    await host.kill().then(host.start);
  };
  const failing = (fault: DiskFault) => async () => {
    disk.fail(fault);
    await expectNothingStored();
    disk.mend();
    await thenKill();
  };
  const met = await playThrough({
    seed: 12,
    urls: [host.url],
    inspect: (look) => inspectSqlite(database, look),
    faults: [
      () => host.killAfterNextCommit().then(host.start),
      async () => {
        await inspectSqlite(database, async (db) => {
          await sql`begin immediate`.execute(db);
          await expectNothingStored();
          await sql`rollback`.execute(db);
        });
        await thenKill();
      },
      failing('full'),
      failing('write-error'),
      failing('sync-error'),
    ],
  });
  console.log(met);
  expect([host.isAlive(), met.unsaved > 0]).toEqual([true, true]);
  expect(host.logged.filter((line) => line.includes('failed'))).toEqual([]);
});

test('a move whose sync has failed is not called refused, since a restart may bring it back', async () => {
  const { disk, host } = await start();
  const { north } = await twoAt(host.url, bazaar, { setup: { players: 2 } });
  const refusals: unknown[] = [];
  north.session.refusals$.subscribe((refusal) => refusals.push(refusal));
  disk.fail('sync-error');
  const moved = north.move(bid(7));
  await until(() => host.logged.some((line) => line.startsWith('database')));
  await host.kill();
  disk.mend();
  await host.start();
  await moved;
  expect([north.session.view().bid, north.session.state.moveCount, refusals]).toEqual([7, 1, []]);
});

test('after an outage that is longer than their time, people have time to return, and then it runs again', async () => {
  const { host } = await start();
  const { north, south } = await twoAt(host.url, bazaar, { setup: { players: 2 }, clock: { minutes: 0.1 } });
  for (const { session } of [north, south]) session.close();
  await host.kill();
  await sleep(8000);
  await host.start();
  await sleep(8000);
  const back = await sit(host.url, bazaar, north.ticket);
  expect(back.session.info.seats.map((seat) => seat?.away)).toEqual([undefined, undefined]);
  await back.move(bid(1));
  await vi.waitUntil(() => back.session.info.seats[1]?.away === 'timeout', { timeout: 90_000 });
});
