import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { adminSuite } from '../test-support/admin-suite.js';
import { tempFolder } from '../test-support/hosting.js';
import { openTableAdmin } from './table-admin.js';

adminSuite(
  () => join(tempFolder(), 'tables.db'),
  (path) => [path, `${path}-wal`].map((file) => readFileSync(file, 'latin1')).join(''),
);

test('a mistyped path makes no database', async () => {
  const path = join(tempFolder(), 'tabels.db');
  await expect(openTableAdmin(path)).rejects.toThrow('There is no database at');
  expect(existsSync(path)).toBe(false);
});
