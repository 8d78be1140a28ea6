import { setTimeout as sleep } from 'node:timers/promises';
import { bazaar, bid } from '@turnsmith/core/test-support/bazaar';
import { sql } from 'kysely';
import { afterAll, describe, expect, test } from 'vitest';
import { adminSuite } from '../src/test-support/admin-suite.js';
import { device, startServer, twoAt, until } from '../src/test-support/hosting.js';
import { noticesSuite } from '../src/test-support/notices-suite.js';
import { releasedTablesSuite } from '../src/test-support/released-tables-suite.js';
import { open, storageSuite } from '../src/test-support/storage-suite.js';
import { startHost } from './test-support/host-process.js';
import { playThrough } from './test-support/ordeal.js';
import { inspectPostgres, startPostgres } from './test-support/postgres.js';

const postgres = await startPostgres();
afterAll(() => postgres.remove());

const hangUpOn = async (name: string) =>
  (
    await postgres.query(
      `select pg_terminate_backend(pid) from pg_stat_activity where application_name = '${name}'`,
    )
  ).rowCount;

describe('storage', () => {
  storageSuite(() => postgres.freshDatabase(), inspectPostgres);

  test('servers that start together migrate once, and then share out plies and due tables', async () => {
    const database = await postgres.freshDatabase();
    const stores = (await Promise.all([1, 2, 3, 4].map(() => open(database)))).map(({ store }) => store);
    const index = { game: 'ladder', dueAt: 1, expiresAt: 1e13, changedOn: 0 };
    const tables = Array.from({ length: 150 }, (_, id) => `t${id}`);
    const appends = stores.flatMap((store, turn) =>
      (turn % 2 ? tables.toReversed() : tables).map((table) =>
        store.append({ table, ply: 0, entry: 'x', index }),
      ),
    );
    expect((await Promise.all(appends)).filter(Boolean)).toHaveLength(150);
    const claims = await Promise.all(stores.map((store) => store.claimDue(['ladder'], 1, 2, 100)));
    expect(claims.flat().toSorted()).toEqual(tables.toSorted());
  });
});

describe('tables of the first release', () => {
  releasedTablesSuite('postgres', async (dump) => {
    const database = await postgres.freshDatabase();
    await inspectPostgres(database, (db) => sql.raw(dump).execute(db));
    return database;
  });
});

describe('a host’s commands', () => {
  adminSuite(
    () => postgres.freshDatabase(),
    (database) =>
      inspectPostgres(database, async (db) =>
        JSON.stringify(await db.selectFrom('moves').selectAll().execute()),
      ),
  );
});

describe('notices', () => {
  noticesSuite(() => postgres.freshDatabase(), inspectPostgres);
});

test('one process’s death, while another serves, stops no clock', async () => {
  const database = await postgres.freshDatabase();
  const [here, there] = await Promise.all([startServer({ database }), startHost(database)]);
  const table = { setup: { players: 2 }, clock: { minutes: 10 } };
  const { north } = await twoAt(here.url, bazaar, table, there.url);
  const running = await until(
    () => north.session.clocks!.every(({ endsAt }) => endsAt) && north.session.clocks,
  );
  await there.kill();
  await sleep(2000);
  await there.start();
  await north.move({ type: 'peek' });
  expect(north.session.clocks).toEqual(running);
});

test('a process that still holds a table of which nothing is left does not play on at it', async () => {
  const database = await postgres.freshDatabase();
  const connection = device((await startServer({ database })).url);
  const seats = [{ name: 'North' }, null];
  const { table } = await connection.createTable({ game: 'bazaar', setup: { players: 2 }, seats });
  await (await open(database)).store.purge(table);
  expect(await connection.describeTables([{ table }])).toEqual([null]);
  await expect(connection.claimSeat({ table, name: 'South' })).rejects.toMatchObject({ code: 'no-table' });
});

test('who is connected shows across processes, and a dead one’s people are forgotten', async () => {
  const database = await postgres.freshDatabase();
  const [here, there] = await Promise.all([startServer({ database }), startHost(database)]);
  const { north, south } = await twoAt(here.url, bazaar, { setup: { players: 2 } }, there.url);
  await until(() => north.session.info.seats[1]?.connected && south.session.info.seats[0]?.connected);
  await there.kill();
  expect(await until(() => north.session.info.seats[1]?.connected === false)).toBe(true);
});

test('a move that is made while the notices are down still arrives', async () => {
  const database = await postgres.freshDatabase();
  const [one, other] = await Promise.all([startServer({ database }), startServer({ database })]);
  const { north, south } = await twoAt(one.url, bazaar, { setup: { players: 2 } }, other.url);
  expect(await hangUpOn('turnsmith-listen')).toBe(2);
  await north.move(bid(1));
  await until(() => south.session.state.moveCount === 1);
});

test('while the database is read-only, moves are refused and none is shown', async () => {
  const database = await postgres.freshDatabase();
  const { url } = await startServer({ database });
  const { north, south } = await twoAt(url, bazaar, { setup: { players: 2 } });
  const setReadOnly = async (value: string) => {
    await postgres.query(
      `alter database ${new URL(database).pathname.slice(1)} set default_transaction_read_only = ${value}`,
    );
    await hangUpOn('turnsmith');
  };
  await setReadOnly('on');
  for (const coins of [1, 2, 3]) await north.move(bid(coins));
  expect([north.human.prompt?.refusal?.code, south.session.state.moveCount]).toEqual(['storage-failed', 0]);
  expect((await fetch(`${url}api/health`)).status).toBe(503);
  await setReadOnly('off');
  while (north.session.state.moveCount === 0) await north.move(bid(4));
  expect(north.session.view().bid).toBe(4);
});

test('100 tables over two processes finish through every fault, with no move lost or played twice', async () => {
  const database = await postgres.freshDatabase();
  const [one, other] = await Promise.all([startHost(database), startHost(database)]);
  const met = await playThrough({
    seed: 12,
    urls: [one.url, other.url],
    inspect: (look) => inspectPostgres(database, look),
    faults: [
      () => one.killAfterNextCommit().then(one.start),
      () => other.kill().then(other.start),
      async () => expect(await hangUpOn('turnsmith-listen')).toBe(2),
      async () => {
        await postgres.crash();
        await sleep(1000);
        expect((await fetch(`${one.url}/api/health`)).status).toBe(503);
        await postgres.start();
      },
      () => other.killAfterNextCommit().then(other.start),
    ],
  });
  console.log(met);
  expect([one.isAlive(), other.isAlive(), met.unsaved > 0]).toEqual([true, true, true]);
  expect([...one.logged, ...other.logged].filter((line) => line.includes('failed'))).toEqual([]);
});
