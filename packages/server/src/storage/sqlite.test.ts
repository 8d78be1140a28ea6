import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '@turnsmith/core';
import { climb, ladder } from '@turnsmith/core/test-support/ladder';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { device, sit, startServer, tempFolder, twoAt, until } from '../test-support/hosting.js';
import { inspectSqlite } from '../test-support/inspect.js';
import { open, storageSuite } from '../test-support/storage-suite.js';

const fresh = () => join(tempFolder(), 'a folder', 'tables.db');

storageSuite(fresh, inspectSqlite);

test('a second server on one file is told why not', async () => {
  const path = fresh();
  await open(path);
  await expect(open(path)).rejects.toMatchObject({ code: 'database-in-use' });
});

test.skipIf(process.platform === 'win32')('only its owner may read the file', async () => {
  const path = fresh();
  await open(path);
  expect([path, `${path}-wal`].map((file) => statSync(file).mode & 0o077)).toEqual([0, 0]);
});

describe('while another program holds the write lock', () => {
  const whileLocked = (database: string, meanwhile: () => Promise<unknown>) =>
    inspectSqlite(database, async (db) => {
      await sql`begin immediate`.execute(db);
      await meanwhile();
      await sql`rollback`.execute(db);
    });
  const storedMoves = async (database: string) =>
    (
      await inspectSqlite(database, (db) =>
        db.selectFrom('moves').select('entry').where('entry', 'like', '%"climb"%').execute(),
      )
    ).length;

  test('moves are refused and health says so, and each one that is acknowledged afterwards is in the file', async () => {
    const { url, database } = await startServer();
    const { north, south } = await twoAt(url, ladder);
    const health = async () => (await fetch(`${url}api/health`)).status;
    await north.move(climb(1));
    await whileLocked(database, async () => {
      await north.move(climb(2));
      expect([north.human.prompt?.refusal?.code, await health()]).toEqual(['storage-failed', 503]);
    });
    expect([south.session.state.moveCount, await health()]).toEqual([1, 200]);
    await north.move(climb(1));
    expect(await storedMoves(database)).toBe(2);
    await north.move(climb(2));
    expect([await storedMoves(database), north.session.view().heights]).toEqual([3, [4, 0]]);
  });

  test('a table can still be opened, though its clock cannot start', async () => {
    const { url, database } = await startServer();
    const seats = [{ name: 'North' }, { name: 'Bot', bot: 'random' }];
    const ticket = await device(url).createTable({ game: 'ladder', seats, clock: { minutes: 10 } });
    let north!: Awaited<ReturnType<typeof sit>>;
    await whileLocked(database, async () => (north = await sit(url, ladder as Game, ticket)));
    expect(await until(() => north.session.clocks![0]!.endsAt)).toBeGreaterThan(Date.now());
  });
});
