import { join } from 'node:path';
import { bazaar, bid } from '@turnsmith/core/test-support/bazaar';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { sit, startServer, tempFolder } from '../test-support/hosting.js';
import { fixture, releasedTablesSuite } from '../test-support/released-tables-suite.js';
import { controlTime } from '../test-support/time.js';

function restore(dump: string) {
  const database = join(tempFolder(), 'tables.db');
  const file = new Database(database);
  file.exec(dump);
  file.close();
  return database;
}

releasedTablesSuite('sqlite', restore);

test('a database of version 1 opens, and its game goes on', async () => {
  const { madeAt, ticket, view } = JSON.parse(fixture('database-v1.json'));
  controlTime(madeAt);
  const database = restore(fixture('database-v1.sql'));
  const { session, move } = await sit((await startServer({ database })).url, bazaar, ticket);
  expect([session.info.seats[1]?.name, session.view().scores]).toEqual(['South', view.scores]);
  await move(bid(1));
  expect([session.info.status, session.state.moveCount]).toEqual(['over', 6]);
});
