import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../test-support/hosting.js';
import { inspectSqlite } from '../test-support/sqlite-file.js';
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
